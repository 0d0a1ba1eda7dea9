package org.chancery.cli.batch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.chancery.cli.remote.Remote;
import org.chancery.cli.terminal.DocumentFolders;
import org.chancery.cli.terminal.Exit;
import org.chancery.client.Batches;
import org.chancery.icao.lds.DocumentFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "results", description = "Follow a batch until it is signed, and save each document's folder.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class ResultsCommand implements Callable<Integer> {
    private static final int PROGRESS_EVERY = 5000;

    @Parameters(paramLabel = "ID", description = "The batch.")
    private UUID id;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Save the EF.SODs here, each under its document's number or else its row.")
    private @Nullable Path out;

    @Option(names = "--files", description = "Save the holders' data groups too. This is audited.")
    private boolean withFiles;

    @Mixin
    private Remote remote;

    @Override
    public Integer call() throws IOException {
        if (withFiles && out == null) {
            throw new IllegalArgumentException("--files needs --out DIR");
        }
        DocumentFolders folders = out == null ? null : new DocumentFolders(out);
        Batches.Batch batch = remote.client().batches().results(id, withFiles, result -> receive(result, folders));
        remote.done(batch, StatusCommand.signing(batch));
        return batch.signed() == batch.documents() ? Exit.GOOD : Exit.INVALID;
    }

    private void receive(Batches.Result result, @Nullable DocumentFolders folders) {
        if (result.position() % PROGRESS_EVERY == 0) {
            remote.output().note(result.position() + " documents so far");
        }
        if (folders != null) {
            var files = new HashMap<>(Objects.requireNonNullElse(result.files(), Map.of()));
            files.putAll(result.document().securityObjects());
            folders.save(
                    Objects.requireNonNullElse(result.document().documentNumber(), "row-" + result.position()),
                    DocumentFiles.named(files));
        }
    }
}
