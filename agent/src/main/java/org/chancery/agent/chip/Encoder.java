package org.chancery.agent.chip;

/** One station of the line, which holds one chip at a time and is driven by one thread. */
public interface Encoder {
    /** Recorded with every chip that it writes. */
    String name();

    /** Whether its chips exist only in memory, and so must never be reported as real documents. */
    boolean virtual();

    ChipProfile profile();

    /**
     * Lets go of the last chip, and brings the next into the field.
     *
     * @throws ChipException if the encoder cannot go on
     */
    ChipChannel nextChip();
}
