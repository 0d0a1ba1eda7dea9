package org.chancery.agent.chip;

import java.time.Duration;
import java.util.Optional;

/** One station of the line, which holds one chip at a time and is driven by one thread. */
public interface Encoder extends AutoCloseable {
    /** Recorded with every chip that it writes. */
    String name();

    /** Whether all its chips are programs, and so must never be reported as real documents. */
    boolean virtual();

    ChipProfile profile();

    /**
     * Lets go of the last chip, and waits for the next. A chip that stays in the field is never given twice.
     *
     * @return empty if none came in time
     * @throws ChipException if the encoder cannot go on
     */
    Optional<ChipChannel> nextChip(Duration patience);

    /** Lets go of the last chip and of the device. */
    @Override
    default void close() {}
}
