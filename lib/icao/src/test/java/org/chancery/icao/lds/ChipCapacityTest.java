package org.chancery.icao.lds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.chancery.icao.lds.ElementaryFile.DG1;
import static org.chancery.icao.lds.ElementaryFile.DG2;
import static org.chancery.icao.lds.ElementaryFile.SOD;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChipCapacityTest {
    private static final ChipCapacity APPLET = ChipCapacity.JMRTD_APPLET;

    @Test
    void filesFitToTheLastByte() {
        assertThat(APPLET.excess(Map.of(DG1, 2, DG2, 32_767, SOD, 32_767))).isEmpty();
        assertThat(APPLET.excess(Map.of(DG1, 3, DG2, 32_767, SOD, 32_767)).orElseThrow())
                .hasToString("the files have 65,537 bytes, 1 more than the chip's capacity of 65,536");
        assertThat(APPLET.excess(Map.of(DG1, 93, SOD, 36_000)).orElseThrow())
                .hasToString("EF.SOD has 36,000 bytes, 3,233 more than the chip's largest file of 32,767");
    }

    @ParameterizedTest
    @ValueSource(strings = {"generic", "generic,capacity=400000", "acme,capacity=400000"})
    void aFileThatJmrtdWouldMisreadFitsOnlyIfTheFacilitySaysSo(String chip) {
        assertThat(ChipCapacity.parse(chip).excess(Map.of(DG2, 65_535))).isEmpty();
        assertThat(ChipCapacity.parse(chip).excess(Map.of(DG2, 65_536)).orElseThrow())
                .hasToString("DG2 has 65,536 bytes, 1 more than the chip's largest file of 65,535");
        assertThat(ChipCapacity.parse(chip + ",largest-file=100000").excess(Map.of(DG2, 100_000)))
                .isEmpty();
    }

    @Test
    void aFilesRoomIsWhatTheOthersLeaveAndNoMoreThanTheLargestFile() {
        assertThat(APPLET.roomFor(DG2, Map.of(DG2, 50_000, SOD, 2_000))).isEqualTo(32_767);
        assertThat(APPLET.roomFor(DG2, Map.of(DG1, 20_000, SOD, 30_000))).isEqualTo(15_536);
        assertThat(APPLET.roomFor(DG2, Map.of(SOD, 70_000))).isZero();
    }

    @Test
    void aChipIsWrittenAsItsProfileAndTheFiguresThatDiffer() {
        assertThat(ChipCapacity.parse("Generic"))
                .isEqualTo(ChipCapacity.GENERIC)
                .hasToString("generic");
        assertThat(ChipCapacity.parse("generic, capacity=400000"))
                .isEqualTo(new ChipCapacity("generic", 400_000, 65_535, ChipAccess.BOTH));
        assertThat(ChipCapacity.parse("jmrtd-applet,capacity=80000"))
                .isEqualTo(new ChipCapacity("jmrtd-applet", 80_000, 32_767, ChipAccess.BAC));
        var other = new ChipCapacity("acme", 80_000, 40_000, ChipAccess.PACE);
        assertThat(ChipCapacity.parse(other.toString())).isEqualTo(other);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "acme",
                "generic,",
                "generic,capacity=80k",
                "generic,capacity=0",
                "generic,size=1",
                "generic,access=eac",
                "a b,capacity=9"
            })
    void aChipThatIsNotFullyDescribedIsRefused(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ChipCapacity.parse(text))
                .withMessageContaining("chip");
    }
}
