package org.chancery.agent.pcsc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.chancery.agent.Utopia.PACE;
import static org.chancery.agent.Utopia.SPECIMEN;
import static org.chancery.agent.chip.Chips.assertFails;
import static org.chancery.icao.lds.ElementaryFile.CARD_ACCESS;
import static org.chancery.icao.lds.ElementaryFile.DG2;
import static org.chancery.icao.lds.ElementaryFile.SOD;

import java.io.ByteArrayInputStream;
import java.net.NetworkInterface;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.chancery.agent.Utopia;
import org.chancery.agent.chip.AccessKeys;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.ChipException.Kind;
import org.chancery.agent.chip.ChipProfile;
import org.chancery.agent.chip.ChipProfiles;
import org.chancery.agent.chip.ChipReader;
import org.chancery.agent.chip.Chips;
import org.chancery.agent.chip.Password;
import org.chancery.agent.chip.TransportKey;
import org.chancery.agent.virtual.ChipFolder;
import org.chancery.agent.virtual.Faults;
import org.chancery.agent.virtual.VirtualChip;
import org.chancery.agent.virtual.VirtualEncoder;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.FaceEncoding;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.lds.Portrait;
import org.chancery.icao.trust.Anchors;
import org.chancery.icao.trust.PassiveAuthentication;
import org.chancery.icao.trust.Policy;
import org.chancery.testkit.PublicData;
import org.chancery.testkit.VirtualReaders;
import org.jmrtd.lds.SODFile;
import org.jmrtd.lds.icao.DG2File;
import org.jmrtd.lds.iso19794.FaceInfo;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Through a real pcscd. */
@ExtendWith(VirtualReaders.class)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class PcscTest {
    private static final String PORTRAIT = "portraits/icao-specimen.jp2";
    private static final TransportKey KEY = TransportKey.parse("5A".repeat(16));
    private static final ChipProfile PROFILE = ChipProfiles.named("generic,largest-file=131072", Optional.of(KEY));
    private static final AccessKeys KEYS = AccessKeys.of(SPECIMEN).withBac();
    private static final Duration A_WHILE = Duration.ofMillis(600);

    @Test
    void theReadersCanBeReachedFromNoNetworkAndAreFoundByName() throws Exception {
        assertThat(NetworkInterface.networkInterfaces().map(NetworkInterface::getName))
                .containsExactly("lo");
        assertThat(PcscReader.names()).hasSize(4);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PcscReader.open(List.of("virtual")))
                .withMessageStartingWith("more than one reader is named like 'virtual'");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PcscReader.open(List.of("acme")))
                .withMessageContainingAll(PcscReader.names().toArray(String[]::new));
    }

    @Test
    void jmrtdReadsAPostQuantumPassportUnderPaceAndUnderBac() throws Exception {
        assertJmrtdReads(new Utopia());
    }

    @Test
    void jmrtdReadsAnSlhDsaSodOfMoreThan32767BytesUnderPaceAndUnderBac() throws Exception {
        DocumentFiles files = assertJmrtdReads(new Utopia("SLH-DSA-SHA2-128f", "SLH-DSA-SHA2-128f"));

        assertThat(files.get(SOD).length).isGreaterThan(32_767);
        assertFails(
                        Kind.UNSUITABLE,
                        () -> ChipProfiles.named("jmrtd-applet", Optional.empty())
                                .check(Chips.withoutPace(files), KEYS))
                .hasMessageStartingWith("EF.SOD has");
    }

    @Test
    void aCardIsWaitedForAndNeverTakenTwice() throws Exception {
        try (var slot = new Slot(1, PROFILE)) {
            assertThat(slot.encoder.nextChip(Duration.ZERO)).isEmpty();
            slot.insert(blank());
            ChipChannel first = slot.next();
            PROFILE.write(first, new Utopia().passport(), KEYS);

            assertThat(first.virtual()).isTrue();
            assertThat(slot.encoder.nextChip(A_WHILE)).isEmpty();
            assertFails(Kind.LINK_LOST, first::reset);

            slot.remove();
            assertThat(slot.encoder.nextChip(Duration.ZERO)).isEmpty();
            slot.insert(blank());
            PROFILE.open(slot.next());
        }
    }

    @Test
    @Tag("slow")
    void aCardThatIsChangedWhileNobodyAsksIsNeitherMissedNorTakenForTheOldOne() throws Exception {
        try (var slot = new Slot(2, PROFILE)) {
            slot.insert(blank());
            ChipChannel first = slot.next();
            PROFILE.write(first, new Utopia().passport(), KEYS);
            slot.remove();
            Thread.sleep(A_WHILE);
            slot.insert(blank());
            while (!Terminals.named(slot.encoder.name(), Terminals.all()).isCardPresent()) {
                Thread.sleep(20);
            }

            assertFails(Kind.LINK_LOST, () -> PROFILE.lock(first));
            PROFILE.open(slot.next());
        }
    }

    @Test
    @Tag("slow")
    void aCardThatIsPulledOutIsALostLinkAndTheNextOneIsWritten() throws Exception {
        DocumentFiles files = new Utopia().passport();
        var supply = new VirtualEncoder("faulty")
                .withTransportKey(KEY)
                .withFaults(Faults.parse("torn-write@1,pulled-out-at-lock@2"));
        try (var slot = new Slot(3, PROFILE)) {
            for (int card = 0; card < 2; card++) {
                slot.insert(supply.nextChip(Duration.ZERO).orElseThrow());
                ChipChannel chip = slot.next();
                assertFails(Kind.LINK_LOST, () -> personalize(chip, files));
                slot.remove();
                assertThat(slot.encoder.nextChip(A_WHILE)).isEmpty();
            }
            slot.insert(blank());
            personalize(slot.next(), files);
        }
    }

    @Test
    @Tag("slow")
    void fourFedReadersWriteAtOnce(@TempDir Path path) throws Exception {
        DocumentFiles files = new Utopia().passport();
        var folder = new ChipFolder(path);
        List<Callable<Void>> work = IntStream.range(0, 4)
                .boxed()
                .flatMap(index -> List.of(feeding(index, folder), writing(index, files)).stream())
                .toList();

        try (var threads = Executors.newCachedThreadPool()) {
            for (Future<Void> done : threads.invokeAll(work, 3, TimeUnit.MINUTES)) {
                done.get();
            }
        }

        assertThat(folder.serials().stream().map(folder::chip)).hasSize(8).allMatch(VirtualChip::locked);
    }

    /** The limit that the manual warns of. */
    @Test
    @Tag("slow")
    void pastOffset65535OnlyOurReaderGetsAFileRight() throws Exception {
        DocumentFiles files = new Utopia().passport(SPECIMEN, 70_000, PACE);
        try (var slot = new Slot(0, PROFILE)) {
            slot.insert(blank());
            ChipChannel chip = slot.next();
            personalize(chip, files);
            assertThat(ChipReader.read(chip, Password.of(SPECIMEN), ChipAccess.PACE, ChipReader.LONGEST_BLOCK)
                            .files())
                    .isEqualTo(files);
            slot.encoder.close();

            try (Jmrtd jmrtd = Jmrtd.underPace(slot.encoder.name(), SPECIMEN)) {
                assertThat(Arrays.mismatch(jmrtd.read(DG2.fid()), files.get(DG2)))
                        .isBetween(65_536, 65_536 + ChipReader.SHORT_BLOCK);
            }
        }
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void whenPcscdEndsTheEncoderIsDead() throws Exception {
        var slot = new Slot(0, PROFILE);
        slot.insert(blank());
        ChipChannel chip = slot.next();

        // This JVM's only child.
        ProcessHandle pcscd = ProcessHandle.current().children().findFirst().orElseThrow();
        pcscd.destroyForcibly();
        while (pcscd.info().command().isPresent()) {
            Thread.sleep(20);
        }

        assertFails(Kind.ENCODER_DEAD, () -> PROFILE.open(chip));
        assertFails(Kind.ENCODER_DEAD, slot::next);
        slot.encoder.close();
    }

    private static DocumentFiles assertJmrtdReads(Utopia utopia) throws Exception {
        byte[] portrait = PublicData.bytes(PORTRAIT);
        DocumentFiles files = utopia.signed(Lds.files(SPECIMEN, Portrait.of(portrait), FaceEncoding.ISO_19794_5));
        var border = new PassiveAuthentication(Anchors.of(List.of(utopia.root())), List.of());
        try (var slot = new Slot(0, PROFILE)) {
            slot.insert(blank());
            personalize(slot.next(), files);
            slot.encoder.close();
            String reader = slot.encoder.name();

            for (Callable<Jmrtd> protocol : List.<Callable<Jmrtd>>of(
                    () -> Jmrtd.underPace(reader, SPECIMEN), () -> Jmrtd.underBac(reader, SPECIMEN))) {
                DocumentFiles read = readAll(protocol, files);

                assertThat(read).isEqualTo(Chips.without(files, CARD_ACCESS));
                assertThat(border.check(read, Instant.now(), Policy.POST_QUANTUM)
                                .reasons())
                        .isEmpty();
                assertJmrtdUnderstands(read, portrait);
            }
        }
        return files;
    }

    private static DocumentFiles readAll(Callable<Jmrtd> protocol, DocumentFiles written) throws Exception {
        DocumentFiles read = DocumentFiles.empty();
        try (Jmrtd jmrtd = protocol.call()) {
            for (ElementaryFile file : Chips.without(written, CARD_ACCESS).present()) {
                read = read.with(file, jmrtd.read(file.fid()));
            }
        }
        return read;
    }

    private static void assertJmrtdUnderstands(DocumentFiles read, byte[] portrait) throws Exception {
        var sod = new SODFile(new ByteArrayInputStream(read.get(SOD)));
        var face = (FaceInfo) new DG2File(new ByteArrayInputStream(read.get(DG2)))
                .getSubRecords()
                .getFirst();

        assertThat(sod.getDataGroupHashes().get(2))
                .isEqualTo(MessageDigest.getInstance(sod.getDigestAlgorithm()).digest(read.get(DG2)));
        assertThat(face.getFaceImageInfos().getFirst().getImageInputStream()).hasBinaryContent(portrait);
    }

    private static Callable<Void> feeding(int index, ChipFolder folder) {
        var supply = new VirtualEncoder("stack-" + index).withTransportKey(KEY).keptIn(folder);
        return () -> {
            for (int card = 0; card < 2; card++) {
                new Feeder(Feeder.FIRST_PORT + index)
                        .feed(supply.nextChip(Duration.ZERO).orElseThrow(), () -> {});
            }
            return null;
        };
    }

    private static Callable<Void> writing(int index, DocumentFiles files) {
        return () -> {
            try (var slot = new Slot(index, PROFILE)) {
                personalize(slot.next(), files);
                personalize(slot.next(), files);
            }
            return null;
        };
    }

    private static VirtualChip blank() {
        return new VirtualChip(131_072, KEY);
    }

    private static void personalize(ChipChannel chip, DocumentFiles files) {
        PROFILE.write(chip, files, KEYS);
        assertThat(ChipReader.read(chip, SPECIMEN)).isEqualTo(files);
        PROFILE.lock(chip);
        ChipReader.confirmLocked(chip, KEYS);
    }
}
