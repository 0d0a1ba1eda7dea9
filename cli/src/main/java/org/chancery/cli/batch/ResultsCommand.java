package org.chancery.cli.batch;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.progress.Step;
import org.chancery.cli.remote.Remote;
import org.chancery.cli.terminal.DocumentFolders;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.NewFile;
import org.chancery.client.Batches;
import org.chancery.client.ChanceryClient;
import org.chancery.icao.lds.DocumentFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "results", description = "Follow a batch until it is signed, and save each document's folder.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class ResultsCommand implements Callable<Integer> {

    private static final Duration POLL = Duration.ofMillis(500);

    @Parameters(paramLabel = "ID", description = "The batch.")
    private UUID id;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Save the EF.SODs here, each under its document's number or else its row.")
    private @Nullable Path out;

    @Option(names = "--files", description = "Save the holders' data groups too. This is audited.")
    private boolean withFiles;

    @Option(
            names = "--sealed",
            paramLabel = "FILE",
            description = "For a batch that came sealed: save the results as one file that only its sender can open.")
    private @Nullable Path sealed;

    @Mixin
    private Remote remote;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (sealed != null) {
            return saveSealed(sealed);
        }
        if (withFiles && out == null) {
            throw new IllegalArgumentException("--files needs --out DIR or --sealed FILE");
        }
        DocumentFolders folders = out == null ? null : new DocumentFolders(out);
        Batches batches = remote.client().batches();
        Step step = Progress.begin("Receiving", batches.get(id).documents(), "documents");
        Batches.Batch batch = batches.results(id, withFiles, result -> {
            if (folders != null) {
                save(result, folders);
            }
            step.reach(result.position());
        });
        remote.done(batch, StatusCommand.signing(batch));
        return batch.signed() == batch.documents() ? Exit.GOOD : Exit.INVALID;
    }

    private int saveSealed(Path file) throws IOException, InterruptedException {
        if (out != null) {
            throw new IllegalArgumentException("Give only one of --out and --sealed");
        }
        NewFile.requireFree(file);
        ChanceryClient client = remote.client();
        Batches.Batch batch = client.batches().get(id);
        Step signing = Progress.begin("Signing", batch.documents(), "documents");
        while (batch.state().equals("signing")) {
            signing.reach(batch.signed());
            Thread.sleep(POLL);
            batch = client.batches().get(id);
        }
        if (batch.signed() < batch.documents()) {
            remote.done(batch, StatusCommand.signing(batch));
            return Exit.INVALID;
        }
        NewFile.write(
                file, message -> client.sealing().results(id, withFiles, Progress.writing("Downloading", message)));
        remote.done(batch, "Saved the sealed results in " + file + ". Their sender opens them: chancery batch open");
        return Exit.GOOD;
    }

    static void save(Batches.Result result, DocumentFolders folders) {
        var files = new HashMap<>(Objects.requireNonNullElse(result.files(), Map.of()));
        files.putAll(result.document().securityObjects());
        folders.save(
                Objects.requireNonNullElse(result.document().documentNumber(), "row-" + result.position()),
                DocumentFiles.named(files));
    }
}
