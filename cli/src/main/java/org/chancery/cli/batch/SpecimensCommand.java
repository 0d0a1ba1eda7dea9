package org.chancery.cli.batch;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.concurrent.Callable;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.intake.Specimens;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "specimens", description = "Write a batch file of specimen holders, with their portraits.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class SpecimensCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "The folder for batch.csv and portraits/.")
    private Path folder;

    @Option(
            names = "--documents",
            paramLabel = "N",
            defaultValue = "25",
            description = "How many holders (default: ${DEFAULT-VALUE}).")
    private int documents;

    @Option(
            names = "--prefix",
            paramLabel = "TEXT",
            defaultValue = "SP",
            description = "How the document numbers start (default: ${DEFAULT-VALUE}).")
    private String prefix;

    @Mixin
    private Output output;

    record Written(String file, int documents) {}

    @Override
    public Integer call() throws IOException {
        Progress.begin("Writing the specimens");
        Path file = new Specimens(prefix, documents, "UTO", LocalDate.now(ZoneOffset.UTC)).writeTo(folder);
        output.result(new Written(file.toString(), documents), () -> output.line(file.toString()));
        return Exit.GOOD;
    }
}
