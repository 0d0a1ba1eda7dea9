package org.chancery.cli.batch;

import static org.chancery.cli.terminal.Words.counted;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.chancery.cli.remote.Remote;
import org.chancery.cli.remote.RetryKey;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.client.BatchIntake;
import org.chancery.client.BatchOptions;
import org.chancery.client.Batches;
import org.chancery.client.ProblemException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "submit", description = "Send a batch, have all of it checked, and print the batch's id.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class SubmitCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "The CSV file, a folder with one in it, or a ZIP of that folder.")
    private Path file;

    @Mixin
    private Handling handling;

    @Option(names = "--facility", paramLabel = "NAME", description = "Where a clerk sends it. A machine has its own.")
    private @Nullable String facility;

    @Option(names = "--check-only", description = "Have the service make every check, and store and sign nothing.")
    private boolean checkOnly;

    @Mixin
    private BatchInput input;

    @Mixin
    private DocumentOptions documents;

    @Mixin
    private ErrorFile errorFile;

    @Mixin
    private RetryKey retry;

    @Mixin
    private Remote remote;

    @Override
    public Integer call() throws IOException {
        errorFile.requireWritable();
        BatchIntake intake = retry.client(remote).batches().intake();
        BatchOptions options =
                input.addedTo(documents.addedTo(handling.options().facility(facility)));
        return checkOnly ? check(intake, options) : submit(intake, options);
    }

    private int submit(BatchIntake intake, BatchOptions options) throws IOException {
        Batches.Batch batch;
        try {
            batch = input.send(
                    file,
                    Errand.SEND,
                    remote.output(),
                    bytes -> intake.submit(input.format(), bytes, options),
                    rows -> intake.submit(input.format(), rows, options));
        } catch (ProblemException refusal) {
            errorFile.explain(refusal, intake, remote.output());
            throw refusal;
        }
        String skipped = batch.skipped() == 0
                ? ""
                : "\nIt skipped %s: chancery batch errors %s"
                        .formatted(counted(batch.skipped(), "bad row"), batch.id());
        remote.made(
                batch,
                batch.id(),
                "The service has stored the batch of " + batch.documents() + ", and is signing it." + skipped);
        errorFile.write(csv -> intake.errors(batch.id(), csv));
        return Exit.GOOD;
    }

    private int check(BatchIntake intake, BatchOptions options) throws IOException {
        Output output = remote.output();
        BatchIntake.Preview preview = input.send(
                file,
                Errand.SEND,
                output,
                bytes -> intake.check(input.format(), bytes, options),
                rows -> intake.check(input.format(), rows, options));
        output.result(preview, () -> {
            preview.samples().forEach(sample -> output.line(String.join("\n", sample.mrz()) + "\n"));
            preview.errors().forEach(error -> output.line(error.toString()));
            output.line("%s, %s. For the chip %s, the batch would be %s."
                    .formatted(
                            counted(preview.documents(), "good document"),
                            counted(preview.errorCount(), "error"),
                            preview.chip(),
                            preview.acceptable() ? "taken" : "refused"));
        });
        errorFile.write(csv -> intake.errors(preview.id(), csv));
        return preview.acceptable() ? Exit.GOOD : Exit.INVALID;
    }
}
