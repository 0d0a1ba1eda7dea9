package org.chancery.cli.remote;

import java.util.stream.Stream;
import org.chancery.client.BatchIntake;
import org.jspecify.annotations.Nullable;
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

    @Command(description = "Show or set the chip that a facility's batches are checked against.")
    void chip(
            @Parameters(paramLabel = "NAME", description = "The facility's name.") String name,
            @Parameters(
                            paramLabel = "CHIP",
                            arity = "0..1",
                            description =
                                    "generic, jmrtd-applet, or figures such as generic,capacity=80000,largest-file=32767.")
                    @Nullable
                    String chip,
            @Mixin Remote remote) {
        BatchIntake intake = remote.client().batches().intake();
        BatchIntake.Chip now = chip == null ? intake.chip(name) : intake.setChip(name, chip);
        remote.done(
                now,
                "%s: %d bytes, in files of up to %d; access: %s"
                        .formatted(now.chip(), now.capacity(), now.largestFile(), now.access()));
    }

    @Command(description = "List the facilities.")
    void list(@Mixin Remote remote) {
        remote.list(
                remote.client().access().facilities(),
                "Name|Added",
                facility -> Stream.of(facility.name(), facility.createdAt()));
    }
}
