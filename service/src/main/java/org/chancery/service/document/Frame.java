package org.chancery.service.document;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import org.chancery.keys.Digest;
import org.chancery.service.database.Row;
import org.jspecify.annotations.Nullable;

/**
 * What many documents' security objects have in common, certificates included: their bytes, with zeros in the blanks.
 *
 * @param secondFileAt where EF.SOD2 follows EF.SOD, if it does
 */
record Frame(byte[] bytes, List<Blank> blanks, @Nullable Integer secondFileAt) {
    /** So many bytes go to {@code at}, and come from the place {@code from} of a document's own bytes. */
    record Blank(int at, int from, int length) {}

    /** Of its content, so that no replica has to ask whether it is stored. */
    UUID id() {
        MessageDigest digest = Digest.SHA_256.start();
        digest.update((secondFileAt + blanksArray()).getBytes(US_ASCII));
        ByteBuffer hash = ByteBuffer.wrap(digest.digest(bytes));
        return new UUID(hash.getLong(), hash.getLong());
    }

    byte[] filledFrom(byte[] own) {
        byte[] whole = bytes.clone();
        blanks.forEach(blank -> System.arraycopy(own, blank.from(), whole, blank.at(), blank.length()));
        return whole;
    }

    /** As PostgreSQL reads an {@code int[]}, with three numbers for each. */
    String blanksArray() {
        return blanks.stream()
                .map(blank -> blank.at() + "," + blank.from() + "," + blank.length())
                .collect(Collectors.joining(",", "{", "}"));
    }

    static Frame read(Row row) {
        List<Integer> numbers = row.integers("blanks");
        List<Blank> blanks = numbers.stream()
                .gather(Gatherers.windowFixed(3))
                .map(three -> new Blank(three.get(0), three.get(1), three.get(2)))
                .toList();
        return new Frame(row.bytes("bytes"), blanks, row.orNull("second_file_at", row::integer));
    }
}
