package org.chancery.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
import org.chancery.agent.chip.Encoder;
import org.chancery.agent.virtual.VirtualChip;
import org.chancery.agent.virtual.VirtualEncoder;
import org.chancery.client.Encoding.Outcome;
import org.chancery.client.Signer;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgentTest {
    private static final Utopia UTOPIA = new Utopia();
    private static final DocumentFiles PASSPORT = UTOPIA.passport();
    private static final byte[] SUCCESS = {(byte) 0x90, 0};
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
        assertThat(Agent.virtual(service.client(), 3).runOnce(heard)).isEqualTo(new Agent.Tally(12, 0));
        assertThat(service.begun).containsExactlyInAnyOrderElementsOf(numbers);
        assertThat(service.outcomes.values()).hasSize(12).containsOnly(Outcome.encoded());
        assertThat(heard.files.values()).hasSize(12).containsOnly(PASSPORT);
    }

    @Test
    void encodersWorkAtTheSameTime() {
        offer(2);
        var bothLocking = new CyclicBarrier(2);
        Encoder encoder = new Rigged((chip, command) -> {
            if (hex(command).equals(LOCK)) {
                try {
                    bothLocking.await(2, TimeUnit.MINUTES);
                } catch (Exception e) {
                    throw new ChipException(ChipException.Kind.LINK_LOST, "alone");
                }
            }
            return chip.transmit(command);
        });
        var agent = new Agent(service.client(), List.of(encoder, encoder), List.of());
        assertThat(agent.runOnce(heard)).isEqualTo(new Agent.Tally(2, 0));
    }

    @Test
    void theAttemptIsRecordedBeforeTheChipIsTouchedAndALostLeaseIsNeverWritten() {
        offer(2);
        service.fail("chips", 409);
        run((chip, command) -> {
            assertThat(service.begun).containsExactly("N2");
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
        run((_, _) -> {
            throw new IllegalStateException("ERIKSSON");
        });
        assertThat(service.outcomes.get("N1").reason())
                .contains("IllegalStateException")
                .doesNotContain("ERIKSSON");
    }

    @Test
    void aDataGroupThatTheSignatureDoesNotCoverSpoilsTheChip() {
        service.offer("N1", PASSPORT.with(ElementaryFile.DG11, new byte[] {0x6B, 1, 0}));
        run(ChipChannel::transmit);
        assertSpoiledUnlocked("does not list DG11");
    }

    @Test
    void aDataGroupAlteredAfterSigningFailsPassiveAuthentication() {
        service.offer("N1", PASSPORT.with(ElementaryFile.DG2, new byte[] {0x75, 1, 0}));
        run(ChipChannel::transmit);
        assertSpoiledUnlocked("passive authentication failed");
        assertThat(service.outcomes.get("N1").reason()).contains("DG2");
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
        assertThat(service.outcomes.get("N2").reason()).contains("revoked");
    }

    @Test
    void theUsersAnchorsReplaceTheServicesAndAWrongOneStopsTheLine() {
        offer(8);
        var agent = new Agent(service.client(), VirtualEncoder.several(1), List.of(new Utopia().root()));
        assertThatThrownBy(() -> agent.runOnce(heard))
                .hasMessageContainingAll("virtual-1 spoiled 5 chips in a row", "passive authentication failed");
        assertThat(service.waiting).hasSize(3);
    }

    @Test
    void aDocumentWithUnknownOrMissingFilesTouchesNoChip() {
        service.offer("N1", Map.of("DG99.bin", SUCCESS));
        service.offer("N2", Map.of("DG1.bin", PASSPORT.get(ElementaryFile.DG1)));
        run(ChipChannel::transmit);
        assertThat(service.outcomes.get("N1").reason()).endsWith("no chip file is named DG99.bin");
        assertThat(service.outcomes.get("N2").reason()).endsWith("has no EF.CardAccess");
        assertThat(commands).isEmpty();
    }

    @Test
    void aBriefOutageLosesNoReportAndWritesNothingTwice() {
        offer(1);
        service.fail("leases", 503);
        service.fail("trust", 502);
        service.fail("chips", MockService.LOST);
        service.fail("outcome", 503, MockService.LOST, 500);
        assertThat(run(ChipChannel::transmit)).isEqualTo(new Agent.Tally(1, 0));
        assertThat(service.outcomes).containsExactly(Map.entry("N1", Outcome.encoded()));
        assertThat(commands).containsOnlyOnce(LOCK);
        assertThat(heard.warnings).hasSize(4);
    }

    @Test
    void aRefusedReportStopsTheAgentAndNamesTheChip() {
        offer(2);
        service.fail("outcome", 401);
        assertThatThrownBy(() -> run(ChipChannel::transmit))
                .hasMessageContaining("of document N1 is encoded, but that could not be reported");
        assertThat(heard.files).isEmpty();
        assertThat(service.waiting).hasSize(1);
    }

    @Test
    void aPollingAgentTakesLateWorkAndStopsBetweenChips() throws Exception {
        Agent agent = Agent.virtual(service.client(), 1);
        var tally = CompletableFuture.supplyAsync(() -> agent.runUntilStopped((_, _) -> agent.stop()));
        service.awaitEmptyClaim();
        offer(2);
        assertThat(tally.get(2, TimeUnit.MINUTES)).isEqualTo(new Agent.Tally(1, 0));
        assertThat(service.waiting).hasSize(1);
    }

    private List<String> offer(int count) {
        List<String> numbers =
                IntStream.rangeClosed(1, count).mapToObj(n -> "N" + n).toList();
        numbers.forEach(number -> service.offer(number, PASSPORT));
        return numbers;
    }

    private Agent.Tally run(BiFunction<ChipChannel, byte[], byte[]> link) {
        Encoder encoder = new Rigged((chip, command) -> {
            commands.add(hex(command));
            return link.apply(chip, command);
        });
        return new Agent(service.client(), List.of(encoder), List.of()).runOnce(heard);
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
    private record Rigged(BiFunction<ChipChannel, byte[], byte[]> link) implements Encoder {
        @Override
        public String name() {
            return "rigged";
        }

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
