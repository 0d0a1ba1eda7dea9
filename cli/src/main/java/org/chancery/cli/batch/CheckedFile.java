package org.chancery.cli.batch;

import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.cli.terminal.InvalidInput;
import org.chancery.client.Batches;
import org.chancery.client.ProblemException;
import org.chancery.client.ProblemException.Fault;
import org.chancery.intake.BatchFile;
import org.chancery.intake.DocumentChecker;
import org.chancery.intake.HolderFields;
import org.chancery.intake.RowError;

/** A batch file in which no error was found, ready to be sent. */
public final class CheckedFile {
    private final BatchFile file;

    private CheckedFile(BatchFile file) {
        this.file = file;
    }

    /** Throws {@link InvalidInput} with every error in the file. */
    public static CheckedFile of(BatchFile file, String state) throws IOException {
        List<RowError> errors = file.check(new DocumentChecker(state, LocalDate.now(ZoneOffset.UTC)), _ -> {});
        if (!errors.isEmpty()) {
            throw new InvalidInput(errors.stream()
                    .map(error -> "\n  " + error)
                    .collect(Collectors.joining("", "The batch file has errors, and nothing was sent.", "")));
        }
        return new CheckedFile(file);
    }

    /** A refusal names the rows as the file numbers them. */
    public Batches.Batch submit(Batches batches) throws IOException {
        var rowOfLine = new ArrayList<Integer>();
        try (Stream<BatchFile.Row> rows = file.rows()) {
            Stream<Batches.Holder> holders = rows.map(row -> {
                rowOfLine.add(Math.toIntExact(row.number()));
                return holder(row.fields());
            });
            return batches.submitHolders(holders.iterator());
        } catch (ProblemException refusal) {
            List<Fault> faults = refusal.errors().stream()
                    .map(fault -> fault.row() == null
                            ? fault
                            : new Fault(rowOfLine.get(fault.row() - 1), fault.field(), fault.message()))
                    .toList();
            throw new ProblemException(refusal.status(), refusal.detail(), faults);
        }
    }

    public static Batches.Holder holder(HolderFields fields) {
        return new Batches.Holder(
                fields.documentNumber(),
                fields.documentCode(),
                fields.surname(),
                fields.givenNames(),
                fields.mrzSurname(),
                fields.mrzGivenNames(),
                fields.nationality(),
                fields.dateOfBirth(),
                fields.sex(),
                fields.dateOfExpiry(),
                fields.personalNumber(),
                fields.portrait());
    }
}
