package org.chancery.cli.batch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.progress.Step;
import org.chancery.cli.terminal.InvalidInput;
import org.chancery.cli.terminal.Output;
import org.chancery.client.BatchFormat;
import org.chancery.client.BatchIntake;
import org.chancery.client.BatchOptions;
import org.chancery.client.Batches;
import org.chancery.intake.BatchFile;
import org.chancery.intake.Column;
import org.chancery.intake.DocumentChecker;
import org.chancery.intake.HolderFields;
import org.chancery.intake.Signers;
import org.chancery.intake.Terms;

/** A batch file in which no error was found, for a command that has much to do before it can send it. */
public final class CheckedFile {
    private final Path path;
    private final BatchFileOptions options;

    private CheckedFile(Path path, BatchFileOptions options) {
        this.path = path;
        this.options = options;
    }

    /** Throws {@link InvalidInput} with every error in the file. */
    public static CheckedFile of(Path path, BatchFileOptions options, String state, Output output) throws IOException {
        var checker = new DocumentChecker(
                Terms.of(state, LocalDate.now(ZoneOffset.UTC)), Signers.assuming(CheckCommand.USUAL_SOD_BYTES));
        var errors = new StringBuilder();
        try (BatchFile file = options.open(path, output)) {
            Step step = Progress.begin("Checking", file.rows(), "rows");
            file.check(checker, row -> {
                row.errors().forEach(error -> errors.append("\n  ").append(error));
                step.advance();
            });
        }
        if (!errors.isEmpty()) {
            throw new InvalidInput("The batch file has errors, and nothing was sent." + errors);
        }
        return new CheckedFile(path, options);
    }

    public Batches.Batch submit(Batches batches) throws IOException {
        BatchIntake intake = batches.intake();
        try (BatchFile file = BatchFile.open(path, options.reading());
                InputStream zip = file.packed()) {
            return intake.submit(
                    BatchFormat.ZIP,
                    Errand.SEND.begin(Step.UNKNOWN, Step.BYTES).counting(zip),
                    options.addedTo(BatchOptions.DEFAULTS));
        }
    }

    /** A specimen holder, who has only the required fields. */
    public static Batches.Holder holder(HolderFields fields) {
        return new Batches.Holder(
                fields.text(Column.DOCUMENT_NUMBER),
                null,
                fields.text(Column.SURNAME),
                fields.text(Column.GIVEN_NAMES),
                null,
                null,
                fields.text(Column.NATIONALITY),
                fields.text(Column.DATE_OF_BIRTH),
                fields.text(Column.SEX),
                fields.text(Column.DATE_OF_EXPIRY),
                null,
                fields.portrait());
    }
}
