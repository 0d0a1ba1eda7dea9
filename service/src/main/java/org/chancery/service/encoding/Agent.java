package org.chancery.service.encoding;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.chancery.service.api.Words;
import org.jspecify.annotations.Nullable;

/** An enrolled agent as it was last heard, with the chips that it has begun since it first enrolled. */
public record Agent(
        UUID id,
        String facility,
        String name,
        State state,
        Instant enrolledAt,
        Instant heardAt,
        List<Encoder> encoders,
        Counts chips) {

    /** Whether it is at work. */
    public enum State {
        RUNNING,
        /** It has not been heard for two minutes, and did not say that it would stop. */
        SILENT,
        STOPPED;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    /** {@code fault} is why it stopped while the others went on. */
    public record Encoder(
            String name,
            String kind,
            @Nullable String profile,
            @Nullable String fault,
            Counts chips) {}

    /** Chips by their state now. The spoiled ones include all that were destroyed. */
    public record Counts(int writing, int encoded, int unverified, int spoiled, int inDoubt) {
        static final Counts NONE = new Counts(0, 0, 0, 0, 0);

        Counts plus(Counts other) {
            return new Counts(
                    writing + other.writing,
                    encoded + other.encoded,
                    unverified + other.unverified,
                    spoiled + other.spoiled,
                    inDoubt + other.inDoubt);
        }
    }
}
