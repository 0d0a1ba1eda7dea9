package org.chancery.service.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bouncycastle.util.Arrays;
import org.chancery.keys.Digest;
import org.junit.jupiter.api.Test;

class StoredFormTest {
    private final Random random = new Random(9303);

    @Test
    void theFilesAreRestoredByteForByteOrNotAtAll() {
        for (int round = 0; round < 600; round++) {
            Hashes hashes = hashes(() -> twoValued(Digest.SHA_224.length()));
            List<byte[]> pieces = List.of(twoValued(1 + random.nextInt(6)), twoValued(1 + random.nextInt(40)));
            var files = new StoredForm.Whole(
                    file(hashes, pieces, this::between), round % 2 == 0 ? null : file(hashes, pieces, this::between));

            StoredForm form = StoredForm.of(files, hashes, pieces);

            assertThat(form.restore(hashes)).usingRecursiveComparison().isEqualTo(files);
            Arrays.fill(form.filling(), (byte) 7);
            assertThatThrownBy(() -> form.restore(hashes)).hasMessageContaining("damaged");
        }
    }

    @Test
    void documentsThatDifferOnlyInTheirOwnBytesShareAFrame() {
        assertThat(frameOfANewDocument(70).id())
                .isEqualTo(frameOfANewDocument(70).id())
                .isNotEqualTo(frameOfANewDocument(71).id());
    }

    private Frame frameOfANewDocument(int signatureLength) {
        Hashes hashes = hashes(() -> noise(Digest.SHA_224.length()));
        List<byte[]> pieces = List.of(noise(30), noise(signatureLength));
        byte[] sod = file(hashes, pieces, () -> new byte[] {0x30, 0x04});
        return StoredForm.of(new StoredForm.Whole(sod, null), hashes, pieces).frame();
    }

    private static Hashes hashes(Supplier<byte[]> hash) {
        return new Hashes(Digest.SHA_224, new TreeMap<>(Map.of(1, hash.get(), 2, hash.get(), 14, hash.get())));
    }

    private static byte[] file(Hashes hashes, List<byte[]> pieces, Supplier<byte[]> between) {
        return Arrays.concatenate(Stream.concat(hashes.byDataGroup().values().stream(), pieces.stream())
                .flatMap(own -> Stream.of(between.get(), own))
                .toArray(byte[][]::new));
    }

    private byte[] between() {
        return twoValued(random.nextInt(40));
    }

    /** Two values only, so that a piece also matches in other places. */
    private byte[] twoValued(int length) {
        byte[] bytes = noise(length);
        IntStream.range(0, length).forEach(index -> bytes[index] &= (byte) 0x80);
        return bytes;
    }

    private byte[] noise(int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }
}
