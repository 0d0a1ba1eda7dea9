package org.chancery.cli.batch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.chancery.cli.progress.Step;
import org.chancery.cli.remote.Remote;
import org.chancery.cli.terminal.Exit;
import org.chancery.client.BatchIntake;
import org.chancery.client.Batches;
import org.chancery.client.ChanceryClient;
import org.chancery.client.ProblemException;
import org.chancery.seal.Unsealer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "send", description = "Send a sealed batch, and print the batch's id. Safe to repeat.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class SendCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "What 'batch seal' or GnuPG wrote.")
    private Path file;

    @Mixin
    private ErrorFile errorFile;

    @Mixin
    private Remote remote;

    @Override
    public Integer call() throws IOException {
        errorFile.requireWritable();
        requireSealed();
        ChanceryClient client = remote.client();
        BatchIntake intake = client.batches().intake();
        Batches.Batch batch;
        try (InputStream message = Files.newInputStream(file)) {
            batch = client.sealing()
                    .submit(Errand.SEND.begin(Files.size(file), Step.BYTES).counting(message));
        } catch (ProblemException refusal) {
            errorFile.explain(refusal, intake, remote.output());
            throw refusal;
        }
        String skipped = batch.skipped() == 0
                ? ""
                : "\nRows skipped: %d. See why: chancery batch errors %s".formatted(batch.skipped(), batch.id());
        remote.made(batch, batch.id(), "The service has the batch. " + StatusCommand.signing(batch) + skipped);
        errorFile.write(csv -> intake.errors(batch.id(), csv));
        return Exit.GOOD;
    }

    /** A batch in the clear that is named by mistake must not travel. */
    private void requireSealed() throws IOException {
        if (Files.isDirectory(file)) {
            throw new IllegalArgumentException(file + ": a folder, not a sealed batch");
        }
        try (InputStream message = Files.newInputStream(file)) {
            if (!Unsealer.isEncrypted(message)) {
                throw new IllegalArgumentException(
                        file + ": not an encrypted OpenPGP message. Seal it first: chancery batch seal");
            }
        }
    }
}
