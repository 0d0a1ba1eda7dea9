package org.chancery.service.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.bouncycastle.util.Arrays;
import org.junit.jupiter.api.Test;

class StoredFormTest {
    private final Random random = new Random(9303);

    @Test
    void theFilesAreRestoredByteForByteOrNotAtAll() {
        for (int round = 0; round < 600; round++) {
            byte[] first = bytes();
            byte[] second = bytes();
            // The second certificate is marked, as a real one could never overlap the first.
            second[0] = 7;
            List<byte[]> certificates = round % 3 == 0 ? List.of(first) : List.of(first, second);
            var files = switch (round % 3) {
                case 0 -> new StoredForm.Whole(around(first), null);
                case 1 -> new StoredForm.Whole(Arrays.concatenate(around(first), around(second)), null);
                default -> new StoredForm.Whole(around(first), around(second));
            };

            StoredForm form = StoredForm.of(files, certificates);

            assertThat(form.restore(certificates)).usingRecursiveComparison().isEqualTo(files);
            certificates.getLast()[0] ^= 1;
            assertThatThrownBy(() -> form.restore(certificates)).hasMessageContaining("damaged");
        }
    }

    private byte[] around(byte[] certificate) {
        return Arrays.concatenate(bytes(), certificate, bytes());
    }

    /** Two values only, so that a part also matches in other places. */
    private byte[] bytes() {
        byte[] bytes = new byte[1 + random.nextInt(40)];
        IntStream.range(0, bytes.length).forEach(index -> bytes[index] = (byte) random.nextInt(2));
        return bytes;
    }
}
