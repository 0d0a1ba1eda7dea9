package org.chancery.agent.chip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.chancery.agent.Utopia.PACE;
import static org.chancery.agent.Utopia.SPECIMEN;
import static org.chancery.agent.chip.Chips.assertFails;
import static org.chancery.agent.chip.Chips.tapped;
import static org.chancery.agent.chip.Chips.withoutPace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.chancery.agent.Utopia;
import org.chancery.agent.chip.ChipException.Kind;
import org.chancery.agent.virtual.VirtualChip;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.mrz.Mrz;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChipProfileTest {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final Utopia UTOPIA = new Utopia();
    private static final DocumentFiles PASSPORT = UTOPIA.passport();
    private static final AccessKeys KEYS = AccessKeys.of(SPECIMEN);
    private static final TransportKey KEY = TransportKey.parse("00112233445566778899AABBCCDDEEFF");
    private static final ChipProfile KEYED = ChipProfiles.named("generic", Optional.of(KEY));
    private static final ChipProfile MISKEYED =
            ChipProfiles.named("generic", Optional.of(TransportKey.parse("FF".repeat(32))));
    private static final ChipProfile APPLET = ChipProfiles.named("jmrtd-applet", Optional.empty());

    private final VirtualChip chip = new VirtualChip(50_000, KEY);

    @Test
    void theTransportKeyOpensABlankChipAndNeverALockedOne() {
        KEYED.write(chip, PASSPORT, KEYS);
        KEYED.lock(chip);

        ChipReader.confirmLocked(chip, KEYS);
        assertFails(Kind.NOT_BLANK, () -> KEYED.write(chip, PASSPORT, KEYS));
        assertFails(Kind.REFUSED, () -> KEYED.lock(chip));
        assertThat(ChipReader.read(chip, SPECIMEN)).isEqualTo(PASSPORT);
    }

    @Test
    void withoutTheTransportKeyAChipTakesNothingAndGivesNothing() {
        for (int asked = 0; asked < 4; asked++) {
            assertFails(Kind.TRANSPORT_KEY, () -> ChipProfiles.generic().write(chip, PASSPORT, KEYS))
                    .hasMessage("the chip wants a transport key (tries left: 3)");
        }
        assertThat(send("00E000000D620B8002001082010183020102")).isEqualTo("6982");

        KEYED.write(chip, PASSPORT, KEYS);
        chip.reset();
        assertThat(send("00440000")).isEqualTo("6982");
        assertThat(send("00A4040C07A0000002471001")).isEqualTo("9000");
        assertThat(List.of(send("00B0810001"), send("00D681000161"))).containsOnly("6982");
    }

    @Test
    void threeWrongTransportKeysInARowBlockTheChip() {
        assertFails(Kind.TRANSPORT_KEY, () -> MISKEYED.open(chip));
        KEYED.open(chip);
        assertFails(Kind.TRANSPORT_KEY, () -> MISKEYED.open(chip))
                .hasMessage("the transport key is wrong (tries left: 2)");
        assertFails(Kind.TRANSPORT_KEY, () -> MISKEYED.open(chip)).hasMessageEndingWith("1)");
        assertFails(Kind.TRANSPORT_KEY, () -> MISKEYED.open(chip)).hasMessageContaining("blocked");
        assertFails(Kind.TRANSPORT_KEY, () -> KEYED.open(chip)).hasMessageContaining("blocked");
    }

    @Test
    void theTransportKeyIsNeverSentAndItsProofWorksOnce() {
        var commands = new ArrayList<String>();
        KEYED.open(tapped(chip, command -> {
            commands.add(HEX.formatHex(command));
            return chip.transmit(command);
        }));
        chip.reset();

        assertThat(commands).noneMatch(command -> command.contains("0011223344556677"));
        assertThat(send(commands.getLast())).isEqualTo("6985");
        send("0084000008");
        assertThat(send(commands.getLast())).isEqualTo("63C2");
    }

    @Test
    void aBlankThatLacksTheExpectedTransportKeyIsRefused() {
        assertFails(Kind.TRANSPORT_KEY, () -> KEYED.open(new VirtualChip(50_000)))
                .hasMessage("a transport key was given, but the chip has none");
    }

    @Test
    void aTransportKeyIsReadFromAFileAndNeverShown(@TempDir Path folder) throws IOException {
        Path good = Files.writeString(folder.resolve("good"), "\uFEFF00:11:22:33 44556677 8899aabbccddeeff\r\n");
        Path bad = Files.writeString(folder.resolve("bad"), "00112233445566778899AABBCCDDEE");

        assertThat(TransportKey.from(good).orElseThrow().bytes()).isEqualTo(KEY.bytes());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TransportKey.from(bad))
                .withMessage(bad + ": a transport key is 32, 48 or 64 hexadecimal digits");
        assertThat(KEYED + " " + KEYS.withCan("445566")).doesNotContain("4455", "L898902");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            generic,capacity=9000      | more than the chip's capacity of 9,000
            generic,largest-file=9000  | EF.SOD has
            generic,access=pace        | the document needs BAC, which a generic chip lacks
            jmrtd-applet               | the document needs PACE, which a jmrtd-applet chip lacks
            """)
    void aDocumentThatDoesNotSuitTheProfileTouchesNoChip(String profile, String reason) {
        ChipChannel untouchable = tapped(chip, _ -> {
            throw new AssertionError("touched");
        });

        assertFails(
                        Kind.UNSUITABLE,
                        () -> ChipProfiles.named(profile, Optional.empty())
                                .write(untouchable, PASSPORT, KEYS.withBac()))
                .hasMessageContaining(reason);
    }

    @Test
    void everyChipThatABatchCanNameHasAProfile() {
        assertThat(ChipCapacity.known())
                .allSatisfy(known -> assertThat(
                                ChipProfiles.of(known, Optional.empty()).capacity())
                        .isEqualTo(known));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ChipProfiles.named("acme,capacity=80000", Optional.empty()))
                .withMessageEndingWith("generic and jmrtd-applet");
    }

    @ParameterizedTest
    @ValueSource(strings = {"00B0810001", "00B09D0001", "00D682000175", "00D69C000131"})
    void aLockThatLeavesOneDoorOpenIsFoundOut(String allowed) {
        KEYED.write(chip, PASSPORT, KEYS);
        KEYED.lock(chip);
        ChipChannel leaking = tapped(
                chip,
                command -> HEX.formatHex(command).equals(allowed) ? HEX.parseHex("9000") : chip.transmit(command));

        assertFails(Kind.NOT_LOCKED, () -> ChipReader.confirmLocked(leaking, KEYS));
    }

    @Test
    void aLockedChipMustOpenWithAllItsKeysAndNoOthers() {
        KEYED.write(chip, PASSPORT, KEYS.withBac());
        assertFails(Kind.ACCESS_DENIED, () -> ChipReader.confirmLocked(locked(), KEYS.withCan("123456")));
        assertFails(Kind.NOT_LOCKED, () -> ChipReader.confirmLocked(chip, KEYS)).hasMessageContaining("BAC");
    }

    @Test
    void theAppletGetsTheCommandsThatItsSourceExpects() {
        var commands = new ArrayList<String>();
        ChipChannel card = tapped(chip, command -> {
            commands.add(HEX.formatHex(command));
            boolean nothingCreated = commands.stream().noneMatch(sent -> sent.startsWith("00E0"));
            return HEX.parseHex(commands.getLast().startsWith("00A402") && nothingCreated ? "6A82" : "9000");
        });
        Mrz shortNumber = Mrz.parse(SPECIMEN.text().replace("L898902C36", "L898902C<3"));
        DocumentFiles files = DocumentFiles.empty().with(ElementaryFile.DG2, new byte[129]);

        APPLET.write(card, files, AccessKeys.of(shortNumber));
        APPLET.lock(card);

        assertThat(commands)
                .startsWith("00A4040C07A0000002471001", "00A4020C02011E")
                .endsWith(
                        "00E0000006630400810102",
                        "00A4020C020102",
                        "00D6000080" + "00".repeat(128),
                        "00D600800100",
                        "00DA00621D621B04094C383938393032433C04063734303831320406333430343135",
                        "00A4040C07A0000002471001",
                        "00DADEAD");
    }

    @ParameterizedTest
    @EnumSource(names = {"DG3", "DG4", "DG16", "SOD2"})
    void theAppletHasNoPlaceForSomeFiles(ElementaryFile file) {
        APPLET.check(withoutPace(PASSPORT), KEYS);

        assertFails(Kind.UNSUITABLE, () -> APPLET.check(withoutPace(PASSPORT).with(file, new byte[2]), KEYS))
                .hasMessage("the JMRTD applet cannot hold " + file);
    }

    @Test
    void theAppletHasNoLongFileNoCanAndNoTransportKey() {
        assertFails(Kind.UNSUITABLE, () -> APPLET.check(withoutPace(UTOPIA.passport(SPECIMEN, 32_764, PACE)), KEYS))
                .hasMessageStartingWith("DG2 has 32,768 bytes");
        assertFails(Kind.UNSUITABLE, () -> APPLET.check(withoutPace(PASSPORT), KEYS.withCan("123456")));
        assertThatIllegalArgumentException().isThrownBy(() -> ChipProfiles.named("jmrtd-applet", Optional.of(KEY)));
    }

    private ChipChannel locked() {
        KEYED.lock(chip);
        return chip;
    }

    private String send(String command) {
        return HEX.formatHex(chip.transmit(HEX.parseHex(command)));
    }
}
