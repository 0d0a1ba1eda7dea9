package org.chancery.keys.internal.cryptoki;

import java.lang.foreign.Arena;

/** A {@code CK_MECHANISM} whose parameter, if it has one, is a row of words. */
public record Mechanism(long type, long... parameter) {
    long write(Arena arena) {
        long address =
                parameter.length == 0 ? 0 : Native.words(arena, parameter).address();
        return Native.words(arena, type, address, (long) parameter.length * Long.BYTES)
                .address();
    }
}
