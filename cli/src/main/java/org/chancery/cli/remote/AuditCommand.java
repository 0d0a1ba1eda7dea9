package org.chancery.cli.remote;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.terminal.Exit;
import org.chancery.client.Audit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code audit} commands. */
@Command(name = "audit", description = "Read and check the audit trail.")
public final class AuditCommand {

    @Command(description = "List the records, oldest first.")
    void list(@Mixin Remote remote) {
        remote.list(
                Progress.gathering(
                        "Fetching", "records", remote.client().audit().entries()),
                "Id|At|Actor|Action|Subject",
                entry -> Stream.of(entry.id(), entry.at(), entry.actor(), entry.action(), entry.subject()));
    }

    @Command(description = "Export a signed checkpoint of the chain, to keep somewhere else.")
    void checkpoint(@Parameters(paramLabel = "FILE", description = "A new file.") Path file, @Mixin Remote remote)
            throws IOException {
        Audit.Checkpoint checkpoint = remote.client().audit().checkpoint();
        Files.write(file, checkpoint.encoded(), StandardOpenOption.CREATE_NEW);
        remote.done(
                Map.of("file", file.toString(), "sequence", checkpoint.sequence()),
                file + " covers the first " + checkpoint.sequence() + " records.");
    }

    @Command(description = "Recompute the chain, and exit with 1 if it is broken.")
    int verify(
            @Option(
                            names = "--checkpoint",
                            arity = "1..*",
                            paramLabel = "FILE",
                            description = "Exported checkpoints, which show a cut or rewritten chain.")
                    @Nullable
                    List<Path> files,
            @Mixin Remote remote) {
        List<byte[]> checkpoints =
                files == null ? List.of() : files.stream().map(Upload::read).toList();
        Progress.begin("Waiting for the service to recompute the chain");
        Audit.Verification chain = remote.client().audit().verify(checkpoints);
        String verdict = Objects.requireNonNullElse(
                chain.fault(),
                checkpoints.isEmpty()
                        ? "The chain is intact."
                        : "The chain is intact, and agrees with what was exported.");
        remote.done(
                chain,
                "%s\n%d records are sealed up to the hash %s, and %d are not yet sealed."
                        .formatted(verdict, chain.sealed(), chain.head(), chain.unsealed()));
        return chain.intact() ? Exit.GOOD : Exit.INVALID;
    }
}
