package org.chancery.agent.chip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.chancery.agent.Utopia.PACE;
import static org.chancery.agent.Utopia.SPECIMEN;
import static org.chancery.agent.chip.Chips.assertFails;
import static org.chancery.agent.chip.Chips.tapped;
import static org.chancery.agent.chip.Chips.without;
import static org.chancery.agent.chip.Chips.withoutPace;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import org.chancery.agent.Utopia;
import org.chancery.agent.chip.ChipException.Kind;
import org.chancery.agent.virtual.VirtualChip;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.mrz.Mrz;
import org.jmrtd.lds.PACEInfo;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** JMRTD and the virtual chip share no protocol code, so each is the other's judge. */
class ChipReaderTest {
    private static final Utopia UTOPIA = new Utopia();
    private static final ChipProfile PROFILE =
            ChipProfiles.named("generic,capacity=400000,largest-file=400000", Optional.empty());
    private static final AccessKeys KEYS = AccessKeys.of(SPECIMEN);

    private static final Password MRZ = Password.of(SPECIMEN);

    private final VirtualChip chip = new VirtualChip(200_000);

    @ParameterizedTest
    @ValueSource(ints = {1, 6, 227, 32_763, 32_764, 32_765, 33_000, 65_531, 65_532, 65_533, 150_000})
    void aFileOfAnyLengthComesBackAsItWasWritten(int faceBytes) {
        DocumentFiles files = UTOPIA.passport(SPECIMEN, faceBytes, PACE);
        assertRoundTrip(chip, files, KEYS.withBac());

        assertThat(read(MRZ, ChipAccess.BAC).files()).isEqualTo(files);
        assertThat(ChipReader.read(chip, MRZ, ChipAccess.PACE, 4000).files()).isEqualTo(files);
    }

    @ParameterizedTest
    @CsvSource({"1,12", "1,13", "2,8", "2,9", "2,10", "2,11", "2,12", "4,13", "3,14", "3,15", "3,16", "4,17", "4,18"})
    void paceRunsByTheParametersInCardAccess(int cipher, int curve) {
        var pace = new PACEInfo("0.4.0.127.0.7.2.2.4.2." + cipher, 2, curve);
        assertRoundTrip(chip, UTOPIA.passport(SPECIMEN, 100, pace), KEYS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "PPUTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<L8989<<<<4UTO74<<<<1F3404159<<<<<<<<<<<<<<00",
                "I<UTOD23145890<7349<<<<<<<<<<<3407127M9507122UTO<<<<<<<<<<<2STEVENSON<<PETER<JOHN<<<<<<<<<"
            })
    void shortAndLongNumbersAndUnknownBirthdaysOpenTheChip(String zone) {
        Mrz mrz = Mrz.parse(zone);
        assertRoundTrip(
                chip, UTOPIA.passport(mrz, 100, PACE), AccessKeys.of(mrz).withBac());
    }

    /** One run in 256 has a secret or a coordinate that starts with a zero byte. */
    @Test
    @Tag("slow")
    void paceNeverFailsByChance() {
        DocumentFiles files = UTOPIA.passport();
        PROFILE.write(chip, files, KEYS);
        for (int run = 0; run < 1500; run++) {
            assertThat(new Session(chip, MRZ, ChipAccess.PACE).read(ElementaryFile.DG1))
                    .isEqualTo(files.get(ElementaryFile.DG1));
        }
    }

    @Test
    void aWrongMrzDoesNotOpenTheChip() {
        assertRoundTrip(chip, UTOPIA.passport(), KEYS.withBac());
        Mrz wrong = Mrz.parse(SPECIMEN.text().replace("740812", "740813"));
        assertThatThrownBy(() -> ChipReader.read(chip, wrong))
                .hasMessage("the chip did not open with the MRZ under PACE (status 6300)")
                .hasNoCause();
        assertThat(ChipReader.read(chip, SPECIMEN).present()).contains(ElementaryFile.DG2);
    }

    @Test
    void theCanOpensTheChipUnderPaceAndNothingElse() {
        DocumentFiles files = UTOPIA.passport();
        assertRoundTrip(chip, files, KEYS.withCan("012345").withBac());

        Reading reading = read(new Password.Can("012345"), ChipAccess.BOTH);

        assertThat(reading.files()).isEqualTo(files);
        assertThat(reading.suite()).isEqualTo("ECDH-GM-AES-CBC-CMAC-128 on BrainpoolP256r1");
        assertFails(Kind.ACCESS_DENIED, () -> read(new Password.Can("12345"), ChipAccess.BOTH))
                .hasMessage("the chip did not open with the CAN under PACE (status 6300)");
        assertFails(Kind.ACCESS_DENIED, () -> read(new Password.Can("012345"), ChipAccess.BAC))
                .hasMessage("BAC takes the MRZ, and not a CAN");
    }

    @Test
    void aChipWithPaceHasNoBacUnlessThatWasAskedFor() {
        assertRoundTrip(chip, UTOPIA.passport(), KEYS);

        assertFails(Kind.ACCESS_DENIED, () -> read(MRZ, ChipAccess.BAC));
    }

    @Test
    void aDocumentWithoutCardAccessIsReadUnderBac() {
        assertRoundTrip(chip, withoutPace(UTOPIA.passport()), KEYS);

        assertThat(read(MRZ, ChipAccess.BOTH).protocol()).isEqualTo(ChipAccess.BAC);
        assertThat(read(MRZ, ChipAccess.BOTH).hidesPace()).isTrue();
        assertFails(Kind.ACCESS_DENIED, () -> read(MRZ, ChipAccess.PACE)).hasMessage("the chip offers no PACE");
        assertFails(Kind.ACCESS_DENIED, () -> read(new Password.MrzKey("X1", "740812", "340415"), ChipAccess.BOTH));
    }

    @Test
    void theCountsAreThoseOfTheLink() {
        assertRoundTrip(chip, UTOPIA.passport(), KEYS);
        var lengths = new ArrayList<Integer>();
        ChipChannel tapped = tapped(chip, command -> {
            byte[] response = chip.transmit(command);
            lengths.add(response.length);
            return response;
        });

        Reading reading = ChipReader.read(tapped, MRZ, ChipAccess.BOTH, ChipReader.SHORT_BLOCK);

        assertThat(reading.stages())
                .extracting(Reading.Stage::name)
                .containsExactly("PACE", "EF.COM", "EF.SOD", "DG1", "DG2", "DG14");
        assertThat(reading.total().apdus()).isEqualTo(lengths.size());
        assertThat(reading.total().bytesReceived())
                .isEqualTo(lengths.stream().mapToLong(Integer::longValue).sum());
        assertThat(lengths).allMatch(length -> length <= 258);
    }

    @ParameterizedTest
    @EnumSource(names = {"PACE", "BAC"})
    void aLinkThatIsLostIsNeverTakenForARefusal(ChipAccess protocol) {
        assertRoundTrip(chip, UTOPIA.passport(), KEYS.withBac());
        for (int answers = 0; answers < 12; answers++) {
            var left = new AtomicInteger(answers);
            ChipChannel failing = tapped(chip, command -> {
                if (left.getAndDecrement() <= 0) {
                    throw new ChipException(Kind.LINK_LOST, "gone");
                }
                return chip.transmit(command);
            });

            assertFails(Kind.LINK_LOST, () -> ChipReader.read(failing, MRZ, protocol, ChipReader.SHORT_BLOCK));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"9000", "87847FFFFFFF019000", "990290008E0800000000000000009000"})
    void anAnswerThatIsNotAuthenticIsDamage(String answer) {
        assertRoundTrip(chip, UTOPIA.passport(), KEYS);
        ChipChannel forging =
                tapped(chip, command -> command[0] == 0x0C ? HexFormat.of().parseHex(answer) : chip.transmit(command));

        assertFails(Kind.DAMAGED, () -> ChipReader.read(forging, SPECIMEN))
                .hasMessageStartingWith("secure messaging failed");
    }

    @Test
    void fingerprintsThatTheChipWithholdsDoNotEndTheReading() {
        DocumentFiles files = UTOPIA.signed(UTOPIA.passport().with(ElementaryFile.DG3, new byte[] {0x63, 1, 0}));
        assertRoundTrip(new VirtualChip(50_000), files, KEYS);
        PROFILE.write(chip, without(files, ElementaryFile.DG3), KEYS);

        Reading reading = read(MRZ, ChipAccess.BOTH);

        assertThat(reading.withheld()).containsExactly(ElementaryFile.DG3);
        assertThat(reading.files().dataGroups()).containsOnlyKeys(1, 2, 14);
    }

    @Test
    void theSignedListDecidesWhatIsRead() {
        DocumentFiles files = Lds.withCom(UTOPIA.passport().with(ElementaryFile.DG11, new byte[] {0x6B, 1, 0}));
        PROFILE.write(chip, files, KEYS);
        assertThat(ChipReader.read(chip, SPECIMEN).dataGroups()).containsOnlyKeys(1, 2, 14);
    }

    @Test
    void aFileThatEndsEarlyIsNamed() {
        PROFILE.write(chip, UTOPIA.passport().with(ElementaryFile.DG2, new byte[] {0x75, 99, 1, 2, 3, 4, 5, 6}), KEYS);
        assertThatThrownBy(() -> ChipReader.read(chip, SPECIMEN)).hasMessageStartingWith("DG2 could not be read");
    }

    @ParameterizedTest
    @CsvSource({"CARD_ACCESS,31847FFFFF000102", "SOD,77847FFFFF000102", "DG2,75847FFFFFFF0102"})
    void aFileThatClaimsGigabytesIsRefusedByItsHeader(ElementaryFile file, String hex) {
        DocumentFiles files = UTOPIA.passport().with(file, HexFormat.of().parseHex(hex));
        PROFILE.write(chip, files, KEYS);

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
                    PROFILE.write(blank, good.with(file, damaged), KEYS);
                    assertThat(ChipReader.read(blank, SPECIMEN)).isNotEqualTo(good);
                } catch (ChipException e) {
                    reasons.add(e.getMessage());
                }
            }
        } finally {
            Logger.getLogger("").removeHandler(handler);
            handler.close();
        }
        assertThat(reasons)
                .anyMatch(reason -> reason.startsWith("EF.CardAccess offers no PACE"))
                .anyMatch(reason -> reason.startsWith("EF.SOD"));
        assertThat(log.toByteArray()).asString().isEmpty();
    }

    @Test
    void anUnlockedChipIsFoundOut() {
        PROFILE.write(chip, UTOPIA.passport(), KEYS);
        assertThatThrownBy(() -> ChipReader.confirmLocked(chip, KEYS)).hasMessageContaining("still allows");
    }

    @Test
    void aChipThatIsNotBlankIsLeftUntouched() {
        DocumentFiles first = UTOPIA.passport();
        PROFILE.write(chip, first, KEYS);
        assertThatThrownBy(() -> PROFILE.write(chip, UTOPIA.passport(), KEYS)).hasMessage("the chip is not blank");
        assertThat(ChipReader.read(chip, SPECIMEN)).isEqualTo(first);
    }

    @Test
    void aDocumentTooLargeForTheChipNamesTheFile() {
        assertThatThrownBy(() -> PROFILE.write(chip, UTOPIA.passport(SPECIMEN, 195_000, PACE), KEYS))
                .hasMessage("the chip would not create DG2 of 195005 bytes (status 6A84, not enough memory)");
    }

    private Reading read(Password password, ChipAccess allowed) {
        return ChipReader.read(chip, password, allowed, ChipReader.SHORT_BLOCK);
    }

    private static void assertRoundTrip(ChipChannel chip, DocumentFiles files, AccessKeys keys) {
        PROFILE.write(chip, files, keys);
        PROFILE.lock(chip);
        ChipReader.confirmLocked(chip, keys);
        assertThat(ChipReader.read(chip, keys.mrz())).isEqualTo(files);
    }
}
