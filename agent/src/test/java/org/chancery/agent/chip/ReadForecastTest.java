package org.chancery.agent.chip;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.chancery.agent.virtual.VirtualEncoder;
import org.chancery.icao.internal.plan.Conditions;
import org.chancery.icao.internal.plan.ReadCost;
import org.chancery.icao.internal.plan.Road;
import org.chancery.icao.internal.plan.Specimen;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.signing.Mode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a rehearsal works out from the files' sizes is what the reader really exchanges with a chip. */
class ReadForecastTest {
    @ParameterizedTest
    @CsvSource({
        "CLASSICAL, pace, 20000, 223",
        "POST_QUANTUM, pace, 70000, 223",
        "HYBRID_1, bac, 40000, 223",
        "HYBRID_2, pace, 70000, 8000",
        "CLASSICAL, bac, 40000, 1000",
        "CLASSICAL, pace, 33000, 128"
    })
    void theApdusAndTheirBytesAreForetoldExactly(Mode mode, String access, int portrait, int blockSize) {
        var conditions = new Conditions(ChipCapacity.parse("generic,access=" + access), portrait, blockSize);
        DocumentFiles files = Specimen.of(
                        Road.askedFor(mode, List.of(), List.of()).getFirst(), conditions)
                .files();
        ChipChannel chip = new VirtualEncoder("test").nextChip(Duration.ZERO).orElseThrow();
        ChipProfile profile = ChipProfiles.named("generic,largest-file=131072", Optional.empty());
        profile.write(chip, files, AccessKeys.of(Specimen.MRZ));
        profile.lock(chip);

        Reading reading = ChipReader.read(chip, Password.of(Specimen.MRZ), ChipAccess.BOTH, blockSize);
        ReadCost foretold = ReadCost.of(files.sizes(), blockSize);

        assertThat(reading.files()).isEqualTo(files);
        assertThat(reading.protocol()).isEqualTo(foretold.protocol());
        assertThat(List.<Number>of(foretold.apdus(), (long) foretold.bytesSent(), (long) foretold.bytesReceived()))
                .containsExactly(
                        reading.total().apdus(),
                        reading.total().bytesSent(),
                        reading.total().bytesReceived());
        assertThat(List.of(Conditions.SHORT_BLOCK, Conditions.LONGEST_BLOCK))
                .containsExactly(ChipReader.SHORT_BLOCK, ChipReader.LONGEST_BLOCK);
    }
}
