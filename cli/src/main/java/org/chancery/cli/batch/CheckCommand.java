package org.chancery.cli.batch;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.intake.DocumentChecker;
import org.chancery.intake.RowError;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Check a batch file with no server, and show each MRZ and every error.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class CheckCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "The CSV file.")
    private Path file;

    @Option(
            names = "--state",
            paramLabel = "CODE",
            defaultValue = "UTO",
            description = "The issuing state's MRZ code (default: ${DEFAULT-VALUE}).")
    private String state;

    @Mixin
    private BatchFileOptions options;

    @Mixin
    private Output output;

    record Report(List<Document> documents, List<Fault> errors) {}

    record Document(String documentNumber, List<String> mrz) {}

    record Fault(long row, @Nullable String column, String message) {
        static Fault of(RowError error) {
            return new Fault(error.row(), Objects.toString(error.column(), null), error.message());
        }
    }

    @Override
    public Integer call() throws IOException {
        var checker = new DocumentChecker(state, LocalDate.now(ZoneOffset.UTC));
        var documents = new ArrayList<Document>();
        List<RowError> errors = options.open(file, output)
                .check(
                        checker,
                        good -> documents.add(
                                new Document(good.documentNumber(), good.mrz().lines())));
        output.result(new Report(documents, errors.stream().map(Fault::of).toList()), () -> print(documents, errors));
        return errors.isEmpty() ? Exit.GOOD : Exit.INVALID;
    }

    private void print(List<Document> documents, List<RowError> errors) {
        documents.forEach(document -> output.line(String.join("\n", document.mrz()) + "\n"));
        errors.forEach(error -> output.line(error.toString()));
        output.line(counted(documents.size(), "good document") + ", " + counted(errors.size(), "error"));
    }

    private static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
