package org.chancery.service.encoding;

import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.chancery.service.batch.Batch;

/**
 * How far a batch has come, and how fast it goes.
 *
 * @param fates of its documents that have reached the encoders' queue, with the unverified among the encoded
 * @param signing absent where too little was signed lately to tell, as is {@code writing} for chips
 */
public record Headway(Batch batch, Map<Fate, Integer> fates, Optional<Pace> signing, Optional<Pace> writing) {
    /** Documents a second, lately. */
    public record Pace(double perSecond) {
        public Duration timeFor(long documents) {
            return Duration.ofSeconds((long) Math.ceil(documents / perSecond));
        }
    }

    public int count(Fate... wanted) {
        return Arrays.stream(wanted)
                .mapToInt(fate -> fates.getOrDefault(fate, 0))
                .sum();
    }

    public int unsigned() {
        return batch.documents() - batch.signed();
    }

    /** Those that have no chip yet, and are still to get one. */
    public int unwritten() {
        return unsigned() + open();
    }

    /** Those that are signed, and have come to no end. */
    public int open() {
        return count(Arrays.stream(Fate.values()).filter(Fate::isOpen).toArray(Fate[]::new));
    }
}
