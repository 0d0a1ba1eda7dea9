package org.chancery.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.ChipException;
import org.chancery.agent.chip.ChipProfile;
import org.chancery.agent.chip.ChipProfiles;
import org.chancery.agent.chip.ChipReader;
import org.chancery.agent.chip.Encoder;
import org.chancery.agent.chip.Password;
import org.chancery.agent.journal.Journal;
import org.chancery.agent.virtual.ChipFolder;
import org.chancery.agent.virtual.Faults;
import org.chancery.agent.virtual.VirtualChip;
import org.chancery.agent.virtual.VirtualEncoder;
import org.chancery.client.Encoding.Outcome;
import org.chancery.client.Signer;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgentTest {
    static final Utopia UTOPIA = new Utopia();
    private static final DocumentFiles PASSPORT = UTOPIA.passport();
    private static final byte[] SUCCESS = {(byte) 0x90, 0};
    private static final String WRITING = "00(E0|D6|D7|DA|44).*";
    private static final String LOCK = "00440000";

    private final Heard heard = new Heard();
    private final List<String> commands = new ArrayList<>();
    private MockService service;

    @BeforeEach
    void start() throws Exception {
        service = new MockService(UTOPIA);
    }

    @AfterEach
    void stop() {
        service.close();
    }

    @Test
    void severalEncodersWriteEachDocumentOnce() {
        List<String> numbers = offer(12);
        assertThat(Agent.virtual(service.client(), 3).runOnce(heard)).isEqualTo(encoded(12));
        assertThat(service.begun).containsExactlyInAnyOrderElementsOf(numbers);
        assertThat(service.outcomes.values()).hasSize(12).containsOnly(Outcome.encoded());
        assertThat(heard.files.values()).hasSize(12).containsOnly(PASSPORT);
    }

    @Test
    void encodersWorkAtTheSameTime() {
        offer(2);
        var bothLocking = new CyclicBarrier(2);
        BiFunction<ChipChannel, byte[], byte[]> link = (chip, command) -> {
            if (hex(command).equals(LOCK)) {
                try {
                    bothLocking.await(2, TimeUnit.MINUTES);
                } catch (Exception e) {
                    throw new ChipException(ChipException.Kind.LINK_LOST, "alone");
                }
            }
            return chip.transmit(command);
        };
        Agent agent = agent(new Rigged("one", link), new Rigged("two", link));
        assertThat(agent.runOnce(heard)).isEqualTo(encoded(2));
    }

    @Test
    void theAttemptIsRecordedBeforeTheFirstWriteAndALostLeaseIsNeverWritten() {
        offer(2);
        service.fail("chips", 409);
        run((chip, command) -> {
            if (hex(command).matches(WRITING)) {
                assertThat(service.begun).containsExactly("N2");
            }
            return chip.transmit(command);
        });
        assertThat(service.outcomes).containsExactly(Map.entry("N2", Outcome.encoded()));
        assertThat(heard.warnings).containsExactly("Document N1 was not written. Refused with 409.");
    }

    @Test
    void aProductionInstallationNeverGetsAVirtualChip() {
        offer(1);
        service.purpose = "production";
        assertThatThrownBy(() -> Agent.virtual(service.client(), 1).runOnce(heard))
                .hasMessageContaining("production installation");
        assertThat(service.waiting).hasSize(1);
    }

    @Test
    void aByteThatTheChipStoredWronglySpoilsItBeforeTheLock() {
        offer(1);
        run((chip, command) -> {
            if (hex(command).startsWith("00D60000F075")) {
                command[105] ^= 1;
            }
            return chip.transmit(command);
        });
        assertSpoiledUnlocked("DG2 differs from what was written, at offset 100");
    }

    @ParameterizedTest
    @CsvSource({
        "00440000, personalization",
        "00B08100, a plain read of DG1",
        "00D68100, a plain write to DG1",
    })
    void aLockThatDoesNotHoldSpoilsTheChip(String acknowledged, String allowed) {
        offer(1);
        run((chip, command) -> hex(command).startsWith(acknowledged) ? SUCCESS : chip.transmit(command));
        assertThat(service.outcomes.get("N1").reason()).isEqualTo("after the lock, the chip still allows " + allowed);
    }

    @Test
    void aChipPulledOutDuringReadBackIsSpoiledWithNoDataInTheReason() {
        offer(1);
        run((chip, command) -> {
            if (hex(command).startsWith("0CB000E7")) {
                throw new ChipException(ChipException.Kind.LINK_LOST, "the chip left the field");
            }
            return chip.transmit(command);
        });
        assertSpoiledUnlocked("the chip left the field");
    }

    @Test
    void aForeignErrorsTextIsNeverReported() {
        offer(1);
        run((chip, command) -> {
            if (service.begun.isEmpty()) {
                return chip.transmit(command);
            }
            throw new IllegalStateException("ERIKSSON");
        });
        assertThat(service.outcomes.get("N1").reason())
                .contains("IllegalStateException")
                .doesNotContain("ERIKSSON");
    }

    @Test
    void aDocumentThatWouldFailOnAnyChipCostsNoBookletAndHoldsUpNoOther() {
        service.offer("N1", PASSPORT.with(ElementaryFile.DG11, new byte[] {0x6B, 1, 0}));
        service.offer("N2", PASSPORT.with(ElementaryFile.DG2, new byte[] {0x75, 1, 0}));
        service.offer("N3", Map.of("DG99.bin", SUCCESS));
        service.offer("N4", PASSPORT);
        service.offer("N5", Map.of("DG1.bin", PASSPORT.get(ElementaryFile.DG1)));
        service.offer("N6", UTOPIA.passport(Utopia.SPECIMEN, 140_000, Utopia.PACE));

        assertThat(run(ChipChannel::transmit).refused()).isEqualTo(5);

        assertThat(service.begun).containsExactly("N4");
        assertThat(service.objections.get("N1")).endsWith("the document has [1, 2, 11, 14]");
        assertThat(service.objections.get("N2")).contains("passive authentication failed", "DG2");
        assertThat(service.objections.get("N3")).endsWith("no chip file is named DG99.bin");
        assertThat(service.objections.get("N5")).endsWith("has no EF.COM");
        assertThat(service.objections.get("N6")).contains("bytes");
    }

    @ParameterizedTest
    @CsvSource({
        "torn-write, spoiled",
        "pulled-out, spoiled",
        "flipped-byte, spoiled",
        "lock-does-not-hold, spoiled",
        "pulled-out-at-lock, in-doubt"
    })
    void aFaultEndsOneChipInAKnownStateAndTheEncoderGoesOn(String fault, String state) {
        offer(2);

        agent(faulty("one", fault + "@1")).runOnce(heard);

        assertThat(service.outcomes.get("N1").state()).isEqualTo(state);
        assertThat(service.outcomes.get("N2")).isEqualTo(Outcome.encoded());
    }

    @Test
    void aChipThatIsNotBlankIsNeverRecordedAndItsDocumentGoesOnTheNext() {
        offer(1);

        Agent.Tally tally = agent(faulty("one", "not-blank@1")).runOnce(heard);

        assertThat(tally).isEqualTo(new Agent.Tally(1, 0, 0, 0, 1, 0, 0, Map.of()));
        assertThat(service.begun).containsExactly("N1");
        assertThat(heard.warnings).singleElement().asString().contains("Take the chip out of one", "not blank");
    }

    @Test
    void aDeadEncoderStopsAloneAndTheServiceHearsOfIt() {
        offer(12);

        Agent.Tally tally = agent(faulty("dies", "dead-encoder@1"), new VirtualEncoder("lives"))
                .runOnce(heard);

        assertThat(tally)
                .isEqualTo(new Agent.Tally(11, 0, 1, 0, 0, 0, 0, Map.of("dies", "the encoder does not answer")));
        assertThat(service.statuses.getLast().at("/faults/dies").asString()).isEqualTo("the encoder does not answer");
        assertThat(service.statuses.getLast().get("stopped").asBoolean()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"torn-write=100%, lost 5 chips in a row, 3", "not-blank=100%, 5 chips in a row could not be used, 8"})
    void anEncoderThatAlwaysFailsDoesNotUseUpTheBooklets(String plan, String words, int left) {
        offer(8);

        assertThatThrownBy(() -> agent(faulty("one", plan)).runOnce(heard))
                .hasMessageContainingAll("No encoder is left", words);

        assertThat(service.waiting).hasSize(left);
    }

    @Test
    void aChipOpensWithItsCanAndByBacIfItsBatchAsks(@TempDir Path folder) throws IOException {
        var chips = new ChipFolder(folder);
        service.offer("N1", PASSPORT.byName(), "both", "123456");

        agent(new VirtualEncoder("one").keptIn(chips)).runOnce(heard);

        ChipChannel chip = chips.chip(chips.serials().getFirst());
        assertThat(ChipReader.read(chip, new Password.Can("123456"), ChipAccess.PACE, 200)
                        .files())
                .isEqualTo(PASSPORT);
        assertThat(ChipReader.read(chip, Password.of(Utopia.SPECIMEN), ChipAccess.BAC, 200)
                        .files()
                        .get(ElementaryFile.DG2))
                .isEqualTo(PASSPORT.get(ElementaryFile.DG2));
    }

    @Test
    void aRevocationCountsFromTheNextChip() {
        offer(2);
        run((chip, command) -> {
            if (hex(command).equals(LOCK)) {
                service.trust = new Signer.Trust(
                        service.trust.anchors(), List.of(UTOPIA.crl(true).encoded()));
            }
            return chip.transmit(command);
        });
        assertThat(service.outcomes.get("N1")).isEqualTo(Outcome.encoded());
        assertThat(service.objections.get("N2")).contains("revoked");
    }

    @Test
    void theUsersAnchorsReplaceTheServicesAndAWrongOneStopsTheLine() {
        offer(8);
        var agent = new Agent(
                service.client(),
                new Agent.Setup(
                        null, VirtualEncoder.several(1), List.of(), List.of(new Utopia().root()), Journal.none()));
        assertThatThrownBy(() -> agent.runOnce(heard))
                .hasMessageContainingAll("refused 5 documents in a row", "passive authentication failed");
        assertThat(service.waiting).hasSize(3);
    }

    @Test
    void aBriefOutageLosesNoReportAndWritesNothingTwice() {
        offer(1);
        service.fail("leases", 503);
        service.fail("trust", 502);
        service.fail("chips", MockService.LOST);
        service.fail("outcome", 503, MockService.LOST, 500);
        assertThat(run(ChipChannel::transmit)).isEqualTo(encoded(1));
        assertThat(service.outcomes).containsExactly(Map.entry("N1", Outcome.encoded()));
        assertThat(commands).containsOnlyOnce(LOCK);
        assertThat(heard.warnings).hasSize(4);
    }

    @Test
    void anOutcomeThatTheServiceNeverGotIsInTheJournalWithNothingOfTheHolderAndArrivesAtTheNextStart(
            @TempDir Path folder) throws IOException {
        offer(2);
        service.fail("outcome", 401, 401, 401);
        assertThatThrownBy(() -> runWithJournal(folder)).hasMessageContaining("401");
        assertThat(service.outcomes).isEmpty();
        assertThat(entries(folder))
                .singleElement()
                .asString()
                .contains("encoded")
                .doesNotContain("ERIKSSON", "740812");

        service.fail("outcome");

        assertThat(runWithJournal(folder)).isEqualTo(encoded(1));
        assertThat(service.outcomes).containsOnlyKeys("N1", "N2");
        assertThat(service.begun).containsExactly("N1", "N2");
        assertThat(entries(folder)).isEmpty();
    }

    @Test
    void anOutcomeThatContradictsTheRecordNamesItsChipAndStopsNothing(@TempDir Path folder) throws IOException {
        offer(2);
        service.fail("outcome", 409);

        assertThat(runWithJournal(folder)).isEqualTo(encoded(2));

        assertThat(heard.warnings).singleElement().asString().contains("ended as encoded here", "Set it aside");
        assertThat(entries(folder)).isEmpty();
    }

    @Test
    void aListenerThatFailsStopsTheAgentAndLosesNoReport() {
        offer(2);

        assertThatThrownBy(() -> Agent.virtual(service.client(), 1).runOnce((_, _) -> {
                    throw new IllegalStateException("disk full");
                }))
                .hasMessage("disk full");

        assertThat(service.outcomes).containsOnlyKeys("N1");
    }

    @Test
    void aPollingAgentTakesLateWorkAndStopsBetweenChips() throws Exception {
        Agent agent = Agent.virtual(service.client(), 1);
        var tally = CompletableFuture.supplyAsync(() -> agent.runUntilStopped((_, _) -> agent.stop()));
        service.awaitEmptyClaim();
        offer(2);
        assertThat(tally.get(2, TimeUnit.MINUTES)).isEqualTo(encoded(1));
        assertThat(service.waiting).hasSize(1);
    }

    private static Agent.Tally encoded(int chips) {
        return new Agent.Tally(chips, 0, 0, 0, 0, 0, 0, Map.of());
    }

    private static Encoder faulty(String name, String plan) {
        return new VirtualEncoder(name).withFaults(Faults.parse(plan));
    }

    private Agent agent(Encoder... encoders) {
        return new Agent(
                service.client(), new Agent.Setup(null, List.of(encoders), List.of(), List.of(), Journal.none()));
    }

    private Agent.Tally runWithJournal(Path folder) throws IOException {
        try (Journal journal = Journal.in(folder)) {
            var setup = new Agent.Setup(null, VirtualEncoder.several(1), List.of(), List.of(), journal);
            return new Agent(service.client(), setup).runOnce(heard);
        }
    }

    private static List<String> entries(Path journal) throws IOException {
        var entries = new ArrayList<String>();
        try (var files = Files.newDirectoryStream(journal, "*.json")) {
            for (Path file : files) {
                entries.add(Files.readString(file));
            }
        }
        return entries;
    }

    private List<String> offer(int count) {
        List<String> numbers =
                IntStream.rangeClosed(1, count).mapToObj(n -> "N" + n).toList();
        numbers.forEach(number -> service.offer(number, PASSPORT));
        return numbers;
    }

    private Agent.Tally run(BiFunction<ChipChannel, byte[], byte[]> link) {
        Encoder encoder = new Rigged("rigged", (chip, command) -> {
            commands.add(hex(command));
            return link.apply(chip, command);
        });
        return agent(encoder).runOnce(heard);
    }

    private void assertSpoiledUnlocked(String reason) {
        assertThat(service.outcomes.get("N1").state()).isEqualTo("spoiled");
        assertThat(service.outcomes.get("N1").reason()).contains(reason);
        assertThat(commands).isNotEmpty().doesNotContain(LOCK);
        assertThat(heard.files).isEmpty();
    }

    private static String hex(byte[] bytes) {
        return HexFormat.of().withUpperCase().formatHex(bytes);
    }

    private static final class Heard implements Listener {
        final Map<String, DocumentFiles> files = new HashMap<>();
        final List<String> warnings = new ArrayList<>();

        @Override
        public void encoded(String documentNumber, DocumentFiles readBack) {
            files.put(documentNumber, readBack);
        }

        @Override
        public void warning(String message) {
            warnings.add(message);
        }
    }

    /** Virtual chips behind a link that the test controls. */
    private record Rigged(String name, BiFunction<ChipChannel, byte[], byte[]> link) implements Encoder {
        @Override
        public boolean virtual() {
            return true;
        }

        @Override
        public ChipProfile profile() {
            return ChipProfiles.generic();
        }

        @Override
        public Optional<ChipChannel> nextChip(Duration patience) {
            var chip = new VirtualChip(50_000);
            return Optional.of(new ChipChannel() {
                @Override
                public byte[] transmit(byte[] command) {
                    return link.apply(chip, command);
                }

                @Override
                public void reset() {
                    chip.reset();
                }
            });
        }
    }
}
