package org.chancery.cli.batch;

import static org.chancery.cli.terminal.Words.counted;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.progress.Step;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.intake.BatchFile;
import org.chancery.intake.CheckedDocument;
import org.chancery.intake.DocumentChecker;
import org.chancery.intake.Signers;
import org.chancery.intake.internal.ErrorLog;
import org.chancery.intake.internal.ErrorSheet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;

@Command(name = "check", description = "Check a batch file with no server, and show each MRZ and every error.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class CheckCommand implements Callable<Integer> {
    /** About that of a classical signer. */
    static final int USUAL_SOD_BYTES = 2500;

    @Parameters(paramLabel = "FILE", description = "The CSV file, a folder with one in it, or a ZIP of that folder.")
    private Path file;

    @Option(
            names = "--state",
            paramLabel = "CODE",
            defaultValue = "UTO",
            description = "The issuing state's MRZ code (default: ${DEFAULT-VALUE}).")
    private String state;

    @Option(
            names = "--on",
            paramLabel = "YYYY-MM-DD",
            description = "Check as on this day, with the dated rules that then hold (default: today).")
    private LocalDate day = LocalDate.now(ZoneOffset.UTC);

    @Option(
            names = "--sod-bytes",
            paramLabel = "N",
            description =
                    "The room to leave on the chip for EF.SOD, as 'chancery plan' gives it (default: ${DEFAULT-VALUE}).")
    private int sodBytes = USUAL_SOD_BYTES;

    @Option(names = "--specimens", description = "Let BAC through whatever the date, as a test installation does.")
    private boolean specimens;

    @Mixin
    private DocumentOptions documents;

    @Mixin
    private BatchFileOptions options;

    @Mixin
    private ErrorFile errorFile;

    @Mixin
    private Output output;

    record Document(String documentNumber, List<String> mrz) {}

    @Override
    public Integer call() throws IOException {
        if (sodBytes < 0) {
            throw new IllegalArgumentException("--sod-bytes cannot be negative");
        }
        errorFile.requireWritable();
        var checker = new DocumentChecker(documents.terms(state, day, specimens), Signers.assuming(sodBytes));
        checker.notes().forEach(output::note);
        try (BatchFile batch = options.open(file, output);
                var errors = new ErrorLog()) {
            var run = new Run(batch, checker, errors);
            output.streamed(run::asJson, run::forPeople);
            errorFile.write(run::save);
            return errors.count() == 0 ? Exit.GOOD : Exit.INVALID;
        }
    }

    /** One pass over the file, which prints each document as it is checked and the errors at the end. */
    private final class Run {
        private final BatchFile batch;
        private final DocumentChecker checker;
        private final ErrorLog errors;
        private int good;

        Run(BatchFile batch, DocumentChecker checker, ErrorLog errors) {
            this.batch = batch;
            this.checker = checker;
            this.errors = errors;
        }

        void asJson(JsonGenerator json) {
            json.writeStartObject().writeArrayPropertyStart("documents");
            check(json::writePOJO);
            json.writeEndArray().writeArrayPropertyStart("errors");
            errors.forEach(json::writePOJO);
            json.writeEndArray().writeEndObject();
        }

        void forPeople() {
            check(document -> output.line(String.join("\n", document.mrz()) + "\n"));
            errors.forEach(error -> output.line(error.toString()));
            output.line(counted(good, "good document") + ", " + counted(errors.count(), "error"));
        }

        void save(OutputStream csv) throws IOException {
            var text = new PrintWriter(new OutputStreamWriter(csv, StandardCharsets.UTF_8));
            text.print(ErrorSheet.HEADER);
            errors.forEach(error -> text.print(ErrorSheet.line(error)));
            if (text.checkError()) {
                throw new IOException("The errors could not be saved; is the disk full?");
            }
        }

        private void check(Consumer<Document> printer) {
            Step step = Progress.begin("Checking", batch.rows(), "rows");
            try {
                batch.check(checker, row -> {
                    step.advance();
                    row.errors().forEach(error -> errors.add(ErrorLog.Entry.of(error)));
                    if (row.verdict() instanceof CheckedDocument document) {
                        printer.accept(new Document(
                                document.documentNumber(), document.mrz().lines()));
                        good++;
                    }
                });
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            Progress.end();
        }
    }
}
