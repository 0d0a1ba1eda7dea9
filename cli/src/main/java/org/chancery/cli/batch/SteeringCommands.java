package org.chancery.cli.batch;

import java.util.UUID;
import org.chancery.cli.remote.Remote;
import org.chancery.client.Batches;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The orders that change a batch's course. */
final class SteeringCommands {
    private SteeringCommands() {}

    @SuppressWarnings("NullAway.Init") // picocli fills the fields
    abstract static class Order implements Runnable {
        @Parameters(index = "0", paramLabel = "ID", description = "The batch.")
        private UUID id;

        @Mixin
        private Remote remote;

        abstract Batches.Batch give(Batches batches, UUID batch);

        @Override
        public void run() {
            Batches.Batch batch = give(remote.client().batches(), id);
            remote.done(batch, StatusCommand.signing(batch));
        }
    }

    @Command(name = "pause", description = "Stop signing and encoding a batch, once what is under way is done.")
    static final class Pause extends Order {
        @Override
        Batches.Batch give(Batches batches, UUID batch) {
            return batches.pause(batch);
        }
    }

    @Command(name = "resume", description = "Let a paused batch go on.")
    static final class Resume extends Order {
        @Override
        Batches.Batch give(Batches batches, UUID batch) {
            return batches.resume(batch);
        }
    }

    @Command(name = "cancel", description = "End a batch for good, and purge its personal data.")
    static final class Cancel extends Order {
        @Override
        Batches.Batch give(Batches batches, UUID batch) {
            return batches.cancel(batch);
        }
    }

    @Command(name = "priority", description = "Change a batch's place in signing and at the encoders.")
    static final class Prioritize extends Order {
        @Parameters(index = "1", paramLabel = "PRIORITY", description = "low, normal or urgent.")
        private String priority = "";

        @Override
        Batches.Batch give(Batches batches, UUID batch) {
            return batches.prioritize(batch, priority);
        }
    }
}
