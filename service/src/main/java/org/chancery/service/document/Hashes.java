package org.chancery.service.document;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;
import org.chancery.keys.Digest;

/** A document's data group hashes. They are what it is known by where the caller gives no number. */
public record Hashes(Digest digest, SortedMap<Integer, byte[]> byDataGroup) {

    /** Each data group's number in one byte, followed by its hash. */
    byte[] packed() {
        ByteBuffer packed = ByteBuffer.allocate(byDataGroup.size() * (1 + digest.length()));
        byDataGroup.forEach((number, hash) -> packed.put(number.byteValue()).put(hash));
        return packed.array();
    }

    static Hashes unpack(Digest digest, byte[] packed) {
        var hashes = new TreeMap<Integer, byte[]>();
        for (int at = 0; at < packed.length; at += 1 + digest.length()) {
            hashes.put((int) packed[at], Arrays.copyOfRange(packed, at + 1, at + 1 + digest.length()));
        }
        return new Hashes(digest, hashes);
    }

    byte[] identity() {
        return Digest.SHA_256.hash(packed());
    }
}
