package org.chancery.service.encoding;

import java.time.Instant;
import java.util.UUID;
import org.chancery.service.api.Words;
import org.jspecify.annotations.Nullable;

/** A chip that an agent began to write. */
public record Chip(
        UUID id,
        UUID document,
        String documentNumber,
        String agent,
        String encoder,
        State state,
        @Nullable String reason,
        Instant begunAt) {

    /** What is known of a chip. In every state but the last it counts as live. */
    public enum State {
        WRITING,
        /** Never stored: its agent has not reported in time. */
        IN_DOUBT,
        ENCODED,
        SPOILED,
        DESTROYED;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }
}
