package org.chancery.agent.virtual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.chancery.agent.Utopia.PACE;
import static org.chancery.agent.Utopia.SPECIMEN;
import static org.chancery.agent.chip.Chips.assertFails;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.chancery.agent.Utopia;
import org.chancery.agent.chip.AccessKeys;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.ChipException;
import org.chancery.agent.chip.ChipException.Kind;
import org.chancery.agent.chip.ChipProfiles;
import org.chancery.agent.chip.ChipReader;
import org.chancery.agent.chip.Encoder;
import org.chancery.agent.chip.TransportKey;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.DocumentFiles;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VirtualEncoderTest {
    private static final Utopia UTOPIA = new Utopia();
    private static final DocumentFiles PASSPORT = UTOPIA.passport();
    private static final AccessKeys KEYS = AccessKeys.of(SPECIMEN);

    @TempDir
    Path path;

    private ChipFolder folder;
    private VirtualEncoder encoder;

    @BeforeEach
    void keepChips() throws IOException {
        folder = new ChipFolder(path);
        encoder = new VirtualEncoder("one")
                .withTransportKey(TransportKey.parse("5A".repeat(16)))
                .keptIn(folder);
    }

    @Test
    void aChipOutlivesItsEncoderAndStaysLocked() throws IOException {
        ChipChannel written = next(encoder);
        personalize(written);
        encoder.profile().open(next(encoder));

        var later = new ChipFolder(path);
        String serial = written.serial().orElseThrow();
        assertThat(later.serials()).containsExactly(serial);
        VirtualChip chip = later.chip(serial);
        ChipReader.confirmLocked(chip, KEYS);
        assertThat(ChipReader.read(chip, chip.printedMrz().orElseThrow())).isEqualTo(PASSPORT);
        assertThat(Files.getPosixFilePermissions(fileOf(written)))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));

        later.destroy(serial);
        assertThat(path).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({
        "torn-write,         LINK_LOST,    false",
        "pulled-out,         LINK_LOST,    false",
        "pulled-out-at-lock, LINK_LOST,    true",
        "not-blank,          NOT_BLANK,    false",
        "dead-encoder,       ENCODER_DEAD, false",
        "lock-does-not-hold, NOT_LOCKED,   false"
    })
    void eachFaultIsToldApartAndLeavesItsChipBehind(String fault, Kind kind, boolean live) {
        Encoder faulty = encoder.withFaults(Faults.parse(fault + "@1"));
        ChipChannel chip = next(faulty);

        assertFails(kind, () -> personalize(chip));

        assertThat(folder.chip(chip.serial().orElseThrow()).locked()).isEqualTo(live);
        if (kind == Kind.ENCODER_DEAD) {
            assertFails(kind, () -> next(faulty));
        } else {
            personalize(next(faulty));
        }
    }

    @Test
    void aLockThatDoesNotHoldIsFoundWithoutATransportKeyToo() {
        ChipChannel chip = next(new VirtualEncoder("one").withFaults(Faults.parse("lock-does-not-hold@1")));
        ChipProfiles.generic().write(chip, PASSPORT, KEYS);

        assertFails(Kind.NOT_LOCKED, () -> ChipProfiles.generic().lock(chip));
    }

    @Test
    void aFlippedByteNeverGetsPastTheReadBack() {
        Encoder faulty = encoder.withFaults(Faults.parse("flipped-byte=100%"));
        for (int count = 0; count < 6; count++) {
            ChipChannel chip = next(faulty);
            faulty.profile().write(chip, PASSPORT, KEYS);
            try {
                assertThat(ChipReader.read(chip, SPECIMEN)).isNotEqualTo(PASSPORT);
            } catch (ChipException unreadable) {
                assertThat(unreadable.kind()).isIn(Kind.DAMAGED, Kind.ACCESS_DENIED);
            }
        }
    }

    @Test
    void aTornWriteStoresMoreThanAPulledCardAndNeitherAnswersAgain() throws IOException {
        ChipChannel torn = next(encoder.withFaults(Faults.parse("torn-write@1")));
        ChipChannel pulled = next(encoder.withFaults(Faults.parse("pulled-out@1")));
        for (ChipChannel chip : List.of(torn, pulled)) {
            assertFails(Kind.LINK_LOST, () -> personalize(chip));
            assertFails(Kind.LINK_LOST, chip::reset);
            assertFails(
                    Kind.NOT_BLANK,
                    () -> encoder.profile().open(folder.chip(chip.serial().orElseThrow())));
        }

        assertThat(Files.size(fileOf(torn))).isGreaterThan(Files.size(fileOf(pulled)));
    }

    @Test
    void aChipHoldsItsWholeCapacityAndNotMuchMore() {
        int total = PASSPORT.sizes().values().stream().mapToInt(size -> size).sum();
        Encoder small = new VirtualEncoder("small").withCapacity(ChipCapacity.parse("generic,capacity=" + total));

        small.profile().write(next(small), PASSPORT, KEYS);
        assertFails(
                        Kind.REFUSED,
                        () -> ChipProfiles.generic().write(next(small), UTOPIA.passport(SPECIMEN, 2500, PACE), KEYS))
                .hasMessageContaining("not enough memory");
    }

    @Test
    void aChipWhoseLastChangeWasCutShortIsAsBeforeThatChange() throws IOException {
        ChipChannel written = next(encoder);
        personalize(written);
        byte[] whole = Files.readAllBytes(fileOf(written));
        Files.write(fileOf(written), Arrays.copyOf(whole, whole.length - 1));

        VirtualChip chip = folder.chip(written.serial().orElseThrow());

        assertThat(chip.locked()).isFalse();
        encoder.profile().lock(chip);
        assertThat(fileOf(written)).hasBinaryContent(whole);
    }

    @Test
    void aDamagedFileIsAChipOrIsNamed() throws IOException {
        ChipChannel written = next(encoder);
        personalize(written);
        byte[] whole = Files.readAllBytes(fileOf(written));
        var random = new Random(14443);
        int refused = 0;
        for (int round = 0; round < 300; round++) {
            byte[] damaged = Arrays.copyOf(whole, round % 5 == 0 ? 1 + random.nextInt(200) : whole.length);
            damaged[random.nextInt(Math.min(damaged.length, 200))] = (byte) random.nextInt();
            Files.write(fileOf(written), damaged);
            try {
                VirtualChip chip = folder.chip(written.serial().orElseThrow());
                assertThat(chip.transmit(new byte[] {0, (byte) 0x82, 0, 1})).hasSize(2);
            } catch (UncheckedIOException e) {
                assertThat(e.getCause()).hasMessage(fileOf(written) + ": not a virtual chip, or a damaged one");
                refused++;
            }
        }
        assertThat(refused).isPositive();
        assertThatThrownBy(() -> folder.chip("../other")).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aPlanGivesItsSharesAndTheSameFaultsEveryTime() {
        String plan = "torn-write=10%, flipped-byte=2.5%, dead-encoder@two:40, not-blank@3, seed=7";
        List<Optional<Fault>> faults = faults(plan, "one");

        assertThat(Collections.frequency(faults, Optional.of(Fault.TORN_WRITE))).isBetween(900, 1100);
        assertThat(Collections.frequency(faults, Optional.of(Fault.FLIPPED_BYTE)))
                .isBetween(200, 300);
        assertThat(faults)
                .isEqualTo(faults(plan, "one"))
                .isNotEqualTo(faults(plan.replace('7', '8'), "one"))
                .doesNotContain(Optional.of(Fault.DEAD_ENCODER));
        assertThat(faults.get(2)).contains(Fault.NOT_BLANK);
        assertThat(faults(plan, "two").get(39)).contains(Fault.DEAD_ENCODER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "torn-write", "torn-write=0.1", "jam=1%", "not-blank@0", "not-blank=60%,pulled-out=41%"})
    void aPlanThatCannotBeFollowedIsRefused(String plan) {
        assertThatIllegalArgumentException().isThrownBy(() -> Faults.parse(plan));
    }

    private static List<Optional<Fault>> faults(String plan, String encoder) {
        Faults faults = Faults.parse(plan);
        return IntStream.rangeClosed(1, 10_000)
                .mapToObj(chip -> faults.of(encoder, chip))
                .toList();
    }

    private Path fileOf(ChipChannel chip) {
        return path.resolve(chip.serial().orElseThrow() + ".chip");
    }

    private static ChipChannel next(Encoder encoder) {
        return encoder.nextChip(Duration.ZERO).orElseThrow();
    }

    private void personalize(ChipChannel chip) {
        encoder.profile().write(chip, PASSPORT, KEYS);
        assertThat(ChipReader.read(chip, SPECIMEN)).isEqualTo(PASSPORT);
        encoder.profile().lock(chip);
        ChipReader.confirmLocked(chip, KEYS);
    }
}
