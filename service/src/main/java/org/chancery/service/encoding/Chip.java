package org.chancery.service.encoding;

import java.time.Instant;
import java.util.UUID;
import org.chancery.service.api.Words;
import org.jspecify.annotations.Nullable;

/**
 * A chip that an agent began to write.
 *
 * @param serial what the encoder knows the chip by, if anything
 * @param disputed recorded as destroyed, and reported as finished after that
 */
public record Chip(
        UUID id,
        UUID batch,
        UUID document,
        String documentNumber,
        String agent,
        String encoder,
        @Nullable String serial,
        State state,
        @Nullable String reason,
        boolean disputed,
        Instant begunAt) {

    /** What is known of a chip. In every state but the last it counts as live. */
    public enum State {
        WRITING,
        /** Its agent does not know how it ended, or has not said in time. */
        IN_DOUBT,
        ENCODED,
        /** A machine says that it is encoded, and gave no read-back. */
        UNVERIFIED,
        SPOILED,
        DESTROYED;

        boolean isOpen() {
            return this == WRITING || this == IN_DOUBT;
        }

        boolean isFinished() {
            return this == ENCODED || this == UNVERIFIED;
        }

        @Override
        public String toString() {
            return Words.of(this);
        }
    }
}
