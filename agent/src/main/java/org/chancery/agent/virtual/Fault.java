package org.chancery.agent.virtual;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** What can be made to go wrong with a virtual chip. */
public enum Fault {
    /** The power fails within a write: half of the block is stored, and the link is lost. */
    TORN_WRITE,
    /** The card leaves the field between two writes. */
    PULLED_OUT,
    /** The card leaves the field after it has locked, and before it can say so. It is a live document. */
    PULLED_OUT_AT_LOCK,
    /** The chip comes with a file on it. */
    NOT_BLANK,
    /** The encoder fails between two writes, and for good. */
    DEAD_ENCODER,
    /** One byte is stored wrong, and the chip reports success. */
    FLIPPED_BYTE,
    /** The chip reports that it has locked, and has not. */
    LOCK_DOES_NOT_HOLD;

    static Fault named(String name) {
        return Arrays.stream(values())
                .filter(fault -> fault.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no fault '%s'; the faults are %s"
                        .formatted(
                                name,
                                Arrays.stream(values()).map(Fault::toString).collect(Collectors.joining(", ")))));
    }

    /** Such as {@code torn-write}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
