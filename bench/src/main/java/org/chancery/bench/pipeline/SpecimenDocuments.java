package org.chancery.bench.pipeline;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.chancery.client.Batches;
import org.chancery.client.Documents;
import org.chancery.intake.Specimens;
import org.chancery.keys.Digest;

/** Documents that were never signed before, for any number of threads. */
final class SpecimenDocuments {
    private static final List<Integer> DATA_GROUPS = List.of(1, 2, 14);
    private static final int PORTRAIT_BYTES = 15 << 10;
    private static final int FIRST_NUMBER = 100_000_000;

    private final AtomicInteger numbers = new AtomicInteger(FIRST_NUMBER);
    private final LocalDate today = LocalDate.now(ZoneOffset.UTC);
    private final LocalDate expiry = today.plusYears(9);
    private final byte[] portrait = padded(new Specimens("S", 1, "UTO", today)
            .holders()
            .findFirst()
            .orElseThrow()
            .portrait());
    private final Digest digest;

    SpecimenDocuments(Digest digest) {
        this.digest = digest;
    }

    Documents.Hashed hashed() {
        String number = nextNumber();
        Map<Integer, byte[]> hashes = DATA_GROUPS.stream()
                .collect(Collectors.toMap(
                        group -> group, group -> digest.hash((number + "/" + group).getBytes(US_ASCII))));
        return new Documents.Hashed(number, "PP", expiry, digest.toString(), hashes);
    }

    Batches.Holder holder() {
        return new Batches.Holder(
                nextNumber(),
                "PP",
                "Spécimen",
                "Anna Maria",
                null,
                null,
                "UTO",
                "1974-08-12",
                "F",
                expiry.toString(),
                null,
                portrait);
    }

    private String nextNumber() {
        return Integer.toString(numbers.getAndIncrement());
    }

    /** A comment of noise, after the JPEG's first segment, brings a silhouette up to a photograph's weight. */
    private static byte[] padded(byte[] jpeg) {
        int afterFirstSegment = 4 + ByteBuffer.wrap(jpeg).getShort(4);
        byte[] noise = new byte[PORTRAIT_BYTES - jpeg.length - 4];
        new SplittableRandom(1).nextBytes(noise);
        return ByteBuffer.allocate(PORTRAIT_BYTES)
                .put(jpeg, 0, afterFirstSegment)
                .putShort((short) 0xFFFE)
                .putShort((short) (noise.length + 2))
                .put(noise)
                .put(jpeg, afterFirstSegment, jpeg.length - afterFirstSegment)
                .array();
    }
}
