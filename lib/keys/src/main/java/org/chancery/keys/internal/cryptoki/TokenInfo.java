package org.chancery.keys.internal.cryptoki;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.MemorySegment;
import java.nio.charset.StandardCharsets;

/** The parts of {@code CK_TOKEN_INFO} that are in use. A session limit below 1 means that none is stated. */
public record TokenInfo(
        long slot, String label, String manufacturer, String serialNumber, long flags, long sessionLimit) {
    static final int SIZE = 208;

    static TokenInfo read(long slot, MemorySegment info) {
        return new TokenInfo(
                slot,
                text(info, 0, 32),
                text(info, 32, 32),
                text(info, 80, 16),
                info.get(JAVA_LONG, 96),
                info.get(JAVA_LONG, 120));
    }

    public boolean has(long flag) {
        return (flags & flag) != 0;
    }

    /** The standard pads with spaces, and some modules with zeros; {@code trim} removes both. */
    private static String text(MemorySegment info, int offset, int length) {
        return new String(info.asSlice(offset, length).toArray(JAVA_BYTE), StandardCharsets.UTF_8).trim();
    }
}
