package org.chancery.service.document;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.chancery.keys.Digest;

/** A file with one part cut out, and what is needed to put it back byte for byte. */
record Cutout(byte[] remainder, int at, byte[] sha256) {

    static Cutout of(byte[] whole, byte[] part) {
        for (int at = 0; at + part.length <= whole.length; at++) {
            if (whole[at] == part[0] && Arrays.equals(whole, at, at + part.length, part, 0, part.length)) {
                byte[] remainder = Arrays.copyOf(whole, whole.length - part.length);
                System.arraycopy(whole, at + part.length, remainder, at, remainder.length - at);
                return new Cutout(remainder, at, Digest.SHA_256.hash(whole));
            }
        }
        throw new IllegalStateException("The EF.SOD does not hold its signer's certificate");
    }

    byte[] restore(byte[] part) {
        byte[] whole = ByteBuffer.allocate(remainder.length + part.length)
                .put(remainder, 0, at)
                .put(part)
                .put(remainder, at, remainder.length - at)
                .array();
        if (!Arrays.equals(Digest.SHA_256.hash(whole), sha256)) {
            throw new IllegalStateException("A stored EF.SOD is damaged: it is not what was signed");
        }
        return whole;
    }
}
