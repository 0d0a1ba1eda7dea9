package org.chancery.cli.remote;

import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code csca standing} commands. */
@Command(name = "standing", description = "Let an online CSCA certify a rotation's keys by itself.")
final class StandingCommand {

    @Command(description = "Request a standing approval for a rotation's requests.")
    void grant(
            @Parameters(paramLabel = "ROTATION", description = "As 'csca requests' shows it.") UUID rotation,
            @Option(
                            names = "--count",
                            required = true,
                            paramLabel = "N",
                            description = "How many certificates at most.")
                    int count,
            @Option(names = "--days", required = true, paramLabel = "N", description = "For how long.") int days,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        UUID model = remote.client().csca().requests().stream()
                .filter(request -> rotation.equals(request.rotation()))
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("The CSCA has received no request of the rotation " + rotation))
                .id();
        remote.requested(retry.client(remote).csca().requestStandingApproval(model, count, days));
    }

    @Command(description = "List the standing approvals.")
    void list(@Mixin Remote remote) {
        remote.list(
                remote.client().csca().standingApprovals(),
                "Id|Rotation|Key|Used|Count|Until|Withdrawn",
                one -> Stream.of(
                        one.id(), one.rotation(), one.key(), one.used(), one.count(), one.until(), one.withdrawn()));
    }

    @Command(description = "End a standing approval at once.")
    void withdraw(
            @Parameters(paramLabel = "ID", description = "The standing approval.") UUID id, @Mixin Remote remote) {
        remote.client().csca().withdrawStandingApproval(id);
        remote.done(Map.of(), "Withdrew " + id + ".");
    }
}
