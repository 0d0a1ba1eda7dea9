package org.chancery.service.document;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Bytes with one part cut out, and the place where it stood. */
record Cutout(byte[] remainder, int at) {
    static Cutout of(byte[] whole, byte[] part) {
        for (int at = 0; at + part.length <= whole.length; at++) {
            if (whole[at] == part[0] && Arrays.equals(whole, at, at + part.length, part, 0, part.length)) {
                byte[] remainder = Arrays.copyOf(whole, whole.length - part.length);
                System.arraycopy(whole, at + part.length, remainder, at, remainder.length - at);
                return new Cutout(remainder, at);
            }
        }
        throw new IllegalStateException("The EF.SOD does not hold its signer's certificate");
    }

    byte[] restore(byte[] part) {
        return ByteBuffer.allocate(remainder.length + part.length)
                .put(remainder, 0, at)
                .put(part)
                .put(remainder, at, remainder.length - at)
                .array();
    }
}
