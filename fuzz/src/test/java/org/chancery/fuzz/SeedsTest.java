package org.chancery.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The smoke test of the fuzzing: without Jazzer, each target on its seeds and on some damage to them. */
class SeedsTest {
    @TempDir
    static Path folder;

    @ParameterizedTest
    @EnumSource
    void eachSeedIsReadAndItsFirstHalfBreaksNothing(Targets kind) throws IOException {
        Target target = kind.in(new Workshop(folder, folder.resolve("no public data")));
        List<byte[]> seeds = target.seeds();

        assertThat(seeds).isNotEmpty();
        for (byte[] seed : seeds) {
            assertThat(target.read(seed)).as("seed %d", seeds.indexOf(seed)).isTrue();
            assertThat(kind.inputs(seed)).map(kind::bytes).containsOnly(seed);
            target.read(Arrays.copyOf(seed, seed.length / 2));
        }
        assertThat(target.read(new byte[0])).isFalse();
    }
}
