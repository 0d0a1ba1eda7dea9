package org.chancery.cli.remote;

import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code signer rotation} commands. */
@Command(name = "rotation", description = "Let a facility's keys follow one another by themselves.")
final class RotationCommand {

    @Command(description = "Request a rotation.")
    void start(
            @Mixin SignerSpecification specification,
            @Option(
                            names = "--stock",
                            paramLabel = "N",
                            description = "How many future periods to request ahead, for an offline CSCA (default: 0).")
                    int stock,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.requested(retry.client(remote).signer().requestRotation(specification.signer(), stock));
    }

    @Command(description = "List the rotations.")
    void list(@Mixin Remote remote) {
        remote.list(
                remote.client().signer().rotations(),
                "Id|Facility|Types|Algorithm|Days|Limit|Stock|Keys made|Stopped",
                rotation -> {
                    var keys = rotation.specification();
                    return Stream.of(
                            rotation.id(),
                            keys.facility(),
                            keys.documentTypes(),
                            keys.algorithm(),
                            keys.keyUsageDays(),
                            keys.limit(),
                            rotation.stock(),
                            rotation.made(),
                            rotation.stopped());
                });
    }

    @Command(description = "Stop a rotation. Its keys sign on until they are spent.")
    void stop(@Parameters(paramLabel = "ID", description = "The rotation.") UUID id, @Mixin Remote remote) {
        remote.client().signer().stopRotation(id);
        remote.done(Map.of(), "Stopped " + id + ".");
    }
}
