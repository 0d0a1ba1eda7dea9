package org.chancery.agent;

import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.chancery.client.Agents;
import org.jspecify.annotations.Nullable;

/** What puts one document after another onto a chip: an encoder that the agent drives, or one place in a machine. */
interface Head {

    /** This head can do no more. The others go on. */
    final class Broken extends RuntimeException {
        private static final long serialVersionUID = 1;

        Broken(String reason) {
            super(reason);
        }
    }

    /** A chip that is ready and untouched. */
    interface Blank {
        @Nullable
        String serial();

        /** Hands exactly one result to the record, whatever happens, and only then may throw {@link Broken}. */
        void write(UUID chip, BiConsumer<Result, @Nullable String> recordWithSerial);
    }

    Agents.NewEncoder description();

    /**
     * Does all that can be done without writing. Empty if no chip came, and the lease should be given back.
     *
     * @throws ChipException if the document does not suit this kind of chip
     */
    Optional<Blank> prepare(Job job);
}
