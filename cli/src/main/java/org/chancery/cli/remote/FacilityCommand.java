package org.chancery.cli.remote;

import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The {@code facility} commands. */
@Command(name = "facility", description = "Keep the facilities where documents are made.")
public final class FacilityCommand {

    @Command(description = "Add a facility.")
    void add(
            @Parameters(paramLabel = "NAME", description = "The facility's name.") String name,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        remote.done(retry.client(remote).access().createFacility(name), "Added the facility " + name + ".");
    }

    @Command(description = "List the facilities.")
    void list(@Mixin Remote remote) {
        remote.list(
                remote.client().access().facilities(),
                "Name|Added",
                facility -> Stream.of(facility.name(), facility.createdAt()));
    }
}
