package org.chancery.cli.remote;

import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Encoding;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The {@code chip} commands. */
@Command(name = "chip", description = "Account for the chips of a batch.")
public final class ChipCommand {

    @Command(description = "List the chips that were begun for a batch.")
    void list(@Parameters(paramLabel = "BATCH", description = "The batch's id.") UUID batch, @Mixin Remote remote) {
        remote.list(
                remote.client().encoding().chips(batch),
                "Id|Document|State|Agent|Encoder|Reason",
                chip -> Stream.of(
                        chip.id(), chip.documentNumber(), chip.state(), chip.agent(), chip.encoder(), chip.reason()));
    }

    @Command(
            description =
                    "Record that a spoiled or doubtful chip was destroyed, so that its document is written again.")
    void destroyed(@Parameters(paramLabel = "ID", description = "The chip's id.") UUID id, @Mixin Remote remote) {
        Encoding.Chip chip = remote.client().encoding().recordDestroyed(id);
        remote.done(chip, "The document " + chip.documentNumber() + " waits for a new chip.");
    }
}
