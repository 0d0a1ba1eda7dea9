package org.chancery.service.restoration;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.highwater.HighWater;
import org.chancery.service.highwater.Restorations;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;

/**
 * Whether signing is stopped, and what it takes to go on.
 *
 * @param lines those under which the installation works
 * @param signers the Document Signers that will be retired
 * @param forgotten what the mark holds and the database does not
 */
public record Situation(
        HighWater.State state,
        Restorations.@Nullable Cause cause,
        @Nullable Instant noticedAt,
        List<LastCrl> lines,
        List<UUID> signers,
        List<Loss> forgotten) {
    /**
     * The numbers of a line's last CRL.
     *
     * @param held in the database
     * @param marked in the mark, if that is a later one
     */
    public record LastCrl(
            Line line, @Nullable Long held, @Nullable Long marked) {
        /** The lowest number that the last published CRL can have. */
        public Optional<Long> least() {
            return Optional.ofNullable(marked == null ? held : marked);
        }
    }

    public record Loss(String kind, String text) {}
}
