package org.chancery.cli.remote;

import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.SignServer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code signserver} commands. */
@Command(name = "signserver", description = "Keep the workers that a line built for SignServer asks for.")
public final class SignServerCommand {

    @Command(description = "Add a worker, with the name and the settings that it had in SignServer.")
    void add(
            @Parameters(paramLabel = "NAME", description = "The line's workerName.") String name,
            @Option(names = "--facility", required = true, paramLabel = "NAME", description = "Whose signers sign.")
                    String facility,
            @Option(names = "--worker-id", paramLabel = "N", description = "The line's workerId, if it uses one.")
                    @Nullable
                    Integer number,
            @Option(names = "--digest", paramLabel = "NAME", description = "Of the data groups (default: SHA-256).")
                    @Nullable
                    String digest,
            @Option(names = "--hash-data-groups", description = "The line sends whole files, not their hashes.")
                    boolean hashes,
            @Option(names = "--lds", paramLabel = "VERSION", description = "0107 (the default) or 0108.") @Nullable
                    String lds,
            @Option(names = "--unicode", paramLabel = "VERSION", description = "For 0108, such as 040000.") @Nullable
                    String unicode,
            @Option(names = "--document-code", paramLabel = "CODE", description = "What the line makes (default: PP).")
                    @Nullable
                    String code,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        SignServer.Worker worker = retry.client(remote)
                .signServer()
                .add(new SignServer.NewWorker(facility, name, number, digest, hashes, lds, unicode, code));
        remote.made(
                worker,
                worker.id(),
                "The line can now call /signserver/sod, with a submitter's token as its password.");
    }

    @Command(description = "List the workers.")
    void list(@Mixin Remote remote) {
        remote.list(
                remote.client().signServer().workers(),
                "Id|Facility|Name|Worker id|Digest|Takes|LDS|Unicode|Code",
                worker -> Stream.of(
                        worker.id(),
                        worker.facility(),
                        worker.name(),
                        worker.number(),
                        worker.digest(),
                        worker.hashesDataGroups() ? "files" : "hashes",
                        worker.ldsVersion(),
                        worker.unicodeVersion(),
                        worker.documentCode()));
    }

    @Command(description = "Remove a worker. What it has signed stays on record.")
    void remove(@Parameters(paramLabel = "ID", description = "Its id in the list.") UUID id, @Mixin Remote remote) {
        remote.client().signServer().remove(id);
        remote.done(Map.of(), "Removed " + id + ".");
    }
}
