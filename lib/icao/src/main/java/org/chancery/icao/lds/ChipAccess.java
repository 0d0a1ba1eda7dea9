package org.chancery.icao.lds;

import java.util.Arrays;
import java.util.Locale;

/** The protocols with which a reader can open a chip (Doc 9303 Part 11, 4.1). */
public enum ChipAccess {
    PACE,
    BAC,
    BOTH;

    /** From {@code pace}, {@code bac} or {@code both}, in any letter case. */
    public static ChipAccess named(String name) {
        return Arrays.stream(values())
                .filter(access -> access.name().equalsIgnoreCase(name.strip()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("a chip's access is pace, bac or both"));
    }

    public boolean hasPace() {
        return this != BAC;
    }

    public boolean hasBac() {
        return this != PACE;
    }

    /** Whether a chip with these protocols can be set up with those. */
    public boolean includes(ChipAccess wanted) {
        return this == BOTH || this == wanted;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
