package org.chancery.service.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CutoutTest {

    @Test
    void aFileIsRestoredByteForByteOrNotAtAll() {
        var random = new Random(9303);
        for (int round = 0; round < 500; round++) {
            // Two values only, so that the part also matches in other places.
            byte[] whole = new byte[1 + random.nextInt(200)];
            IntStream.range(0, whole.length).forEach(index -> whole[index] = (byte) random.nextInt(2));
            int from = random.nextInt(whole.length);
            byte[] part = Arrays.copyOfRange(whole, from, random.nextInt(from + 1, whole.length + 1));

            Cutout cutout = Cutout.of(whole, part);

            assertThat(cutout.remainder()).hasSize(whole.length - part.length);
            assertThat(cutout.restore(part)).isEqualTo(whole);
            part[0] ^= 1;
            assertThatThrownBy(() -> cutout.restore(part)).hasMessageContaining("damaged");
        }
    }
}
