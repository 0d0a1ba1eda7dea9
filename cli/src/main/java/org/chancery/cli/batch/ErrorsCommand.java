package org.chancery.cli.batch;

import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.remote.Remote;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.intake.internal.ErrorLog;
import org.chancery.intake.internal.ErrorSheet;
import org.chancery.intake.internal.scratch.Scratch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "errors",
        description = "Print every error of a batch as CSV: why it was refused, or rows were skipped.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class ErrorsCommand implements Callable<Integer> {
    @Parameters(paramLabel = "ID", description = "The batch's, or the one that a refusal or a check gave.")
    private UUID id;

    @Mixin
    private Remote remote;

    @Override
    public Integer call() throws IOException {
        Output output = remote.output();
        try (Scratch csv = Scratch.create();
                var errors = new ErrorLog()) {
            remote.client().batches().intake().errors(id, Progress.writing("Downloading", csv.output()));
            ErrorSheet.read(new InputStreamReader(csv.read(), StandardCharsets.UTF_8), errors::add);
            Progress.end();
            output.streamed(
                    json -> {
                        json.writeStartArray();
                        errors.forEach(json::writePOJO);
                        json.writeEndArray();
                    },
                    () -> {
                        output.line(ErrorSheet.HEADER.substring(1).strip());
                        errors.forEach(
                                error -> output.line(ErrorSheet.line(error).strip()));
                    });
        }
        return Exit.GOOD;
    }
}
