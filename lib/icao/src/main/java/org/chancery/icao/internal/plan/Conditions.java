package org.chancery.icao.internal.plan;

import org.chancery.icao.lds.ChipCapacity;

/**
 * What a rehearsal assumes besides the road.
 *
 * @param portraitBytes the size of the image in DG2
 * @param blockSize the bytes that a reader asks for at a time
 */
public record Conditions(ChipCapacity chip, int portraitBytes, int blockSize) {
    public static final int USUAL_PORTRAIT = 20_000;
    public static final int SMALLEST_PORTRAIT = 1_000;
    public static final int LARGEST_PORTRAIT = 4_000_000;

    /** The most that a protected answer to a short APDU holds. */
    public static final int SHORT_BLOCK = 223;

    public static final int SHORTEST_BLOCK = 16;
    public static final int LONGEST_BLOCK = 8_000;

    public Conditions {
        if (portraitBytes < SMALLEST_PORTRAIT || portraitBytes > LARGEST_PORTRAIT) {
            throw new IllegalArgumentException(
                    "a portrait has " + SMALLEST_PORTRAIT + " to " + LARGEST_PORTRAIT + " bytes");
        }
        if (blockSize < SHORTEST_BLOCK || blockSize > LONGEST_BLOCK) {
            throw new IllegalArgumentException("a block has " + SHORTEST_BLOCK + " to " + LONGEST_BLOCK + " bytes");
        }
    }
}
