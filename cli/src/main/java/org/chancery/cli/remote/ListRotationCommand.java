package org.chancery.cli.remote;

import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Pkd;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code pkd rotation} commands. */
@Command(name = "rotation", description = "Let list signers follow one another by themselves.")
final class ListRotationCommand {
    @Command(description = "Request a rotation.")
    void start(
            @Mixin ListOptions.ForKey key,
            @Mixin ClassicalVault classicalVault,
            @Mixin ListOptions.ForKind kind,
            @Option(
                            names = "--key-usage-days",
                            paramLabel = "N",
                            description = "How long each key signs (default: 365).")
                    @Nullable
                    Integer days,
            @Option(
                            names = "--stock",
                            paramLabel = "N",
                            description = "How many future periods to request ahead, for an offline CSCA (default: 0).")
                    int stock,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.requested(retry.client(remote)
                .pkd()
                .requestRotation(
                        new Pkd.Rule(kind.kind(), key.algorithm, key.vault, classicalVault.name, days, stock)));
    }

    @Command(description = "List the rotations.")
    void list(@Mixin Remote remote) {
        remote.list(remote.client().pkd().rotations(), "Id|Signs|Algorithm|Days|Stock|Keys made|Stopped", rotation -> {
            Pkd.Rule rule = rotation.rule();
            return Stream.of(
                    rotation.id(),
                    rule.kind(),
                    rule.algorithm(),
                    rule.keyUsageDays(),
                    rule.stock(),
                    rotation.made(),
                    rotation.stopped());
        });
    }

    @Command(description = "Stop a rotation. Its keys sign on until their time is up.")
    void stop(@Parameters(paramLabel = "ID", description = "The rotation.") UUID id, @Mixin Remote remote) {
        remote.client().pkd().stopRotation(id);
        remote.done(Map.of(), "Stopped " + id + ".");
    }
}
