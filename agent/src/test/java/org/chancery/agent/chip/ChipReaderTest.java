package org.chancery.agent.chip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.chancery.agent.Utopia.PACE;
import static org.chancery.agent.Utopia.SPECIMEN;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Random;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import org.chancery.agent.Utopia;
import org.chancery.agent.virtual.VirtualChip;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.mrz.Mrz;
import org.jmrtd.lds.PACEInfo;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** JMRTD and the virtual chip share no protocol code, so each is the other's judge. */
class ChipReaderTest {
    private static final Utopia UTOPIA = new Utopia();
    private static final ChipProfile PROFILE = ChipProfile.iso7816();

    private final VirtualChip chip = new VirtualChip(200_000);

    @ParameterizedTest
    @ValueSource(ints = {1, 6, 227, 32_763, 32_764, 32_765, 33_000, 65_531, 65_532, 65_533, 150_000})
    void aFileOfAnyLengthComesBackAsItWasWritten(int faceBytes) {
        assertRoundTrip(chip, UTOPIA.passport(SPECIMEN, faceBytes, PACE), SPECIMEN);
    }

    @ParameterizedTest
    @CsvSource({"2,8", "2,9", "2,10", "2,11", "2,12", "4,13", "3,14", "3,15", "3,16", "4,17", "4,18"})
    void paceRunsByTheParametersInCardAccess(int cipher, int curve) {
        var pace = new PACEInfo("0.4.0.127.0.7.2.2.4.2." + cipher, 2, curve);
        assertRoundTrip(chip, UTOPIA.passport(SPECIMEN, 100, pace), SPECIMEN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "PPUTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<L8989<<<<4UTO74<<<<1F3404159<<<<<<<<<<<<<<00",
                "I<UTOD23145890<7349<<<<<<<<<<<3407127M9507122UTO<<<<<<<<<<<2STEVENSON<<PETER<JOHN<<<<<<<<<"
            })
    void shortAndLongNumbersAndUnknownBirthdaysOpenTheChip(String zone) {
        Mrz mrz = Mrz.parse(zone);
        assertRoundTrip(chip, UTOPIA.passport(mrz, 100, PACE), mrz);
    }

    /** One run in 256 has a secret or a coordinate that starts with a zero byte. */
    @Test
    @Tag("slow")
    void paceNeverFailsByChance() {
        DocumentFiles files = UTOPIA.passport();
        PROFILE.write(chip, files, SPECIMEN);
        for (int run = 0; run < 1500; run++) {
            assertThat(new PaceSession(chip, SPECIMEN).read(ElementaryFile.DG1))
                    .isEqualTo(files.get(ElementaryFile.DG1));
        }
    }

    @Test
    void aWrongMrzDoesNotOpenTheChip() {
        assertRoundTrip(chip, UTOPIA.passport(), SPECIMEN);
        Mrz wrong = Mrz.parse(SPECIMEN.text().replace("740812", "740813"));
        assertThatThrownBy(() -> ChipReader.read(chip, wrong))
                .hasMessage("the chip did not open with the MRZ (status 6300)")
                .hasNoCause();
        assertThat(ChipReader.read(chip, SPECIMEN).present()).contains(ElementaryFile.DG2);
    }

    @Test
    void theSignedListDecidesWhatIsRead() {
        DocumentFiles files = Lds.withCom(UTOPIA.passport().with(ElementaryFile.DG11, new byte[] {0x6B, 1, 0}));
        PROFILE.write(chip, files, SPECIMEN);
        assertThat(ChipReader.read(chip, SPECIMEN).dataGroups()).containsOnlyKeys(1, 2, 14);
    }

    @Test
    void aFileThatEndsEarlyIsNamed() {
        PROFILE.write(
                chip, UTOPIA.passport().with(ElementaryFile.DG2, new byte[] {0x75, 99, 1, 2, 3, 4, 5, 6}), SPECIMEN);
        assertThatThrownBy(() -> ChipReader.read(chip, SPECIMEN)).hasMessageStartingWith("DG2 could not be read");
    }

    @ParameterizedTest
    @CsvSource({"CARD_ACCESS,31847FFFFF000102", "SOD,77847FFFFF000102", "DG2,75847FFFFFFF0102"})
    void aFileThatClaimsGigabytesIsRefusedByItsHeader(ElementaryFile file, String hex) {
        DocumentFiles files = UTOPIA.passport().with(file, HexFormat.of().parseHex(hex));
        PROFILE.write(chip, files, SPECIMEN);

        assertThatThrownBy(() -> ChipReader.read(chip, SPECIMEN))
                .hasMessage(file + " could not be read: its stated length is more than any chip holds");
    }

    @Test
    void damageGivesAReasonAndNothingInTheLog() {
        var log = new ByteArrayOutputStream();
        var handler = new StreamHandler(log, new SimpleFormatter());
        DocumentFiles good = UTOPIA.passport();
        var random = new Random(3);
        var reasons = new ArrayList<String>();
        Logger.getLogger("").addHandler(handler);
        try {
            for (int run = 0; run < 150; run++) {
                ElementaryFile file = run % 2 == 0 ? ElementaryFile.CARD_ACCESS : ElementaryFile.SOD;
                byte[] damaged = good.get(file);
                damaged[random.nextInt(Math.min(damaged.length, 120))] ^= (byte) random.nextInt(1, 256);
                var blank = new VirtualChip(200_000);
                try {
                    PROFILE.write(blank, good.with(file, damaged), SPECIMEN);
                    assertThat(ChipReader.read(blank, SPECIMEN)).isNotEqualTo(good);
                } catch (ChipException e) {
                    reasons.add(e.getMessage());
                }
            }
        } finally {
            Logger.getLogger("").removeHandler(handler);
            handler.close();
        }
        assertThat(reasons).contains("EF.CardAccess offers no PACE").anyMatch(reason -> reason.startsWith("EF.SOD"));
        assertThat(log.toByteArray()).asString().isEmpty();
    }

    @Test
    void anUnlockedChipIsFoundOut() {
        PROFILE.write(chip, UTOPIA.passport(), SPECIMEN);
        assertThatThrownBy(() -> ChipReader.confirmLocked(chip, SPECIMEN)).hasMessageContaining("still allows");
    }

    @Test
    void aChipThatIsNotBlankIsLeftUntouched() {
        DocumentFiles first = UTOPIA.passport();
        PROFILE.write(chip, first, SPECIMEN);
        assertThatThrownBy(() -> PROFILE.write(chip, UTOPIA.passport(), SPECIMEN))
                .hasMessage("the chip is not blank");
        assertThat(ChipReader.read(chip, SPECIMEN)).isEqualTo(first);
    }

    @Test
    void aDocumentTooLargeForTheChipNamesTheFile() {
        assertThatThrownBy(() -> PROFILE.write(chip, UTOPIA.passport(SPECIMEN, 195_000, PACE), SPECIMEN))
                .hasMessage("the chip would not create DG2 of 195005 bytes (status 6A84, not enough memory)");
    }

    private static void assertRoundTrip(ChipChannel chip, DocumentFiles files, Mrz mrz) {
        PROFILE.write(chip, files, mrz);
        PROFILE.lock(chip);
        ChipReader.confirmLocked(chip, mrz);
        assertThat(ChipReader.read(chip, mrz)).isEqualTo(files);
    }
}
