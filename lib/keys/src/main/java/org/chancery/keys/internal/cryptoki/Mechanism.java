package org.chancery.keys.internal.cryptoki;

import java.lang.foreign.Arena;
import java.util.stream.LongStream;

/** A {@code CK_MECHANISM} whose parameter, if it has one, is a row of words, and then a context's address and length. */
public record Mechanism(long type, long[] words, byte[] context) {
    public Mechanism(long type, long... words) {
        this(type, words, new byte[0]);
    }

    /** With a {@code CK_SIGN_ADDITIONAL_CONTEXT}. */
    public static Mechanism inContext(long type, byte[] context) {
        return new Mechanism(type, new long[] {Ck.CKH_HEDGE_PREFERRED}, context);
    }

    long write(Arena arena) {
        LongStream pointer =
                context.length == 0 ? LongStream.empty() : LongStream.of(Native.bytes(arena, context), context.length);
        long[] parameter = LongStream.concat(LongStream.of(words), pointer).toArray();
        long address =
                parameter.length == 0 ? 0 : Native.words(arena, parameter).address();
        return Native.words(arena, type, address, (long) parameter.length * Long.BYTES)
                .address();
    }
}
