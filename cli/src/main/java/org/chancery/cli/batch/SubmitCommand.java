package org.chancery.cli.batch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.chancery.cli.remote.Remote;
import org.chancery.cli.remote.RetryKey;
import org.chancery.cli.terminal.Exit;
import org.chancery.client.Batches;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "submit", description = "Check a batch file, send it, and print the batch's id.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class SubmitCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "The CSV file, or with --hashes an NDJSON file.")
    private Path file;

    @Option(names = "--hashes", description = "The file has one document's hashes on each line, as the API takes them.")
    private boolean hashes;

    @Mixin
    private BatchFileOptions options;

    @Mixin
    private RetryKey retry;

    @Mixin
    private Remote remote;

    @Override
    public Integer call() throws IOException {
        Batches batches = retry.client(remote).batches();
        Batches.Batch batch = hashes
                ? batches.submitHashes(file)
                : CheckedFile.of(
                                options.open(file, remote.output()),
                                remote.client().installation().state())
                        .submit(batches);
        remote.made(
                batch, batch.id(), "The service has stored the batch of " + batch.documents() + ", and is signing it.");
        return Exit.GOOD;
    }
}
