package org.chancery.intake.internal.scratch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ScratchTest {
    @Test
    void whatIsAppendedInAnyPiecesIsReadBackAtAnyPlace() throws IOException {
        var random = new Random(9303);
        byte[] all = new byte[500_000];
        random.nextBytes(all);
        try (Scratch scratch = Scratch.create()) {
            while (scratch.size() < all.length) {
                int size = (int) scratch.size();
                scratch.append(all, size, Math.min(all.length - size, 1 + random.nextInt(9000)));
                int from = random.nextInt((int) scratch.size());
                int to = random.nextInt(from, (int) scratch.size() + 1);

                assertThat(scratch.bytes(from, to - from)).isEqualTo(Arrays.copyOfRange(all, from, to));
            }
            assertThat(scratch.read().readAllBytes()).isEqualTo(all);
        }
    }

    @Test
    void anIndexKeepsTheFirstNumberOfEachTextPastWhatItHoldsInMemory() {
        try (var index = new ScratchIndex()) {
            assertThat(IntStream.range(0, 53_000)
                            .filter(i -> index.putIfAbsent("N" + i, i).isPresent()))
                    .isEmpty();

            assertThat(IntStream.range(49_000, 53_000)
                            .filter(i -> index.putIfAbsent("N" + i, -1).orElseThrow() != i))
                    .isEmpty();
            assertThat(index.get("N52999")).hasValue(52_999);
            assertThat(index.get("N53000")).isEmpty();
        }
    }
}
