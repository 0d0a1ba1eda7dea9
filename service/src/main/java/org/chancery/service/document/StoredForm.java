package org.chancery.service.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.bouncycastle.util.Arrays;
import org.chancery.keys.Digest;
import org.jspecify.annotations.Nullable;

/**
 * A document's security objects as a {@link Frame}, which is stored once, and what fills its blanks: the document's
 * packed hashes, which the register has, and after them the filling. Putting them together needs no ASN.1.
 *
 * @param filling the message digests and signatures
 * @param sha256 of EF.SOD
 */
record StoredForm(Frame frame, byte[] filling, byte[] sha256, byte @Nullable [] secondSha256) {
    /** The files, byte for byte as they were signed. */
    record Whole(byte[] sod, byte @Nullable [] sod2) {}

    /** Blanks out every place where one of the hashes or pieces stands. One that stands there by chance does no harm. */
    static StoredForm of(Whole files, Hashes hashes, List<byte[]> pieces) {
        byte[] sod2 = files.sod2();
        byte[] bytes = sod2 == null ? files.sod().clone() : Arrays.concatenate(files.sod(), sod2);
        List<Frame.Blank> blanks = find(bytes, hashes, pieces);
        blanks.forEach(blank -> Arrays.fill(bytes, blank.at(), blank.at() + blank.length(), (byte) 0));
        return new StoredForm(
                new Frame(bytes, blanks, sod2 == null ? null : files.sod().length),
                Arrays.concatenate(pieces.toArray(byte[][]::new)),
                Digest.SHA_256.hash(files.sod()),
                sod2 == null ? null : Digest.SHA_256.hash(sod2));
    }

    private static List<Frame.Blank> find(byte[] bytes, Hashes hashes, List<byte[]> pieces) {
        // Strings have a fast search, and in this character set a character is a byte.
        var text = new String(bytes, ISO_8859_1);
        var blanks = new ArrayList<Frame.Blank>();
        int from = 0;
        for (byte[] hash : hashes.byDataGroup().values()) {
            blanks.addAll(find(text, hash, from + 1));
            from += 1 + hash.length;
        }
        for (byte[] piece : pieces) {
            blanks.addAll(find(text, piece, from));
            from += piece.length;
        }
        return blanks;
    }

    private static List<Frame.Blank> find(String text, byte[] piece, int from) {
        var wanted = new String(piece, ISO_8859_1);
        return IntStream.iterate(text.indexOf(wanted), at -> at >= 0, at -> text.indexOf(wanted, at + piece.length))
                .mapToObj(at -> new Frame.Blank(at, from, piece.length))
                .toList();
    }

    Whole restore(Hashes hashes) {
        byte[] joined = frame.filledFrom(Arrays.concatenate(hashes.packed(), filling));
        Integer second = frame.secondFileAt();
        if (second == null) {
            return new Whole(intact(joined, sha256), null);
        }
        return new Whole(
                intact(Arrays.copyOf(joined, second), sha256),
                intact(Arrays.copyOfRange(joined, second, joined.length), secondSha256));
    }

    private static byte[] intact(byte[] file, byte @Nullable [] sha256) {
        if (!MessageDigest.isEqual(Digest.SHA_256.hash(file), sha256)) {
            throw new IllegalStateException("A stored security object is damaged: it is not what was signed");
        }
        return file;
    }
}
