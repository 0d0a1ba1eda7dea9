package org.chancery.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.ChipException;
import org.chancery.agent.chip.ChipReader;
import org.chancery.agent.chip.Encoder;
import org.chancery.agent.chip.Password;
import org.chancery.agent.journal.Journal;
import org.chancery.agent.virtual.ChipFolder;
import org.chancery.agent.virtual.Faults;
import org.chancery.agent.virtual.VirtualEncoder;
import org.chancery.client.Encoding.Outcome;
import org.chancery.client.Signer;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.ElementaryFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A line of encoders at work. */
class AgentTest extends AgentFixture {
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
    void aProductionInstallationNeverGetsAVirtualChip() {
        offer(1);
        service.purpose = "production";
        assertThatThrownBy(() -> Agent.virtual(service.client(), 1).runOnce(heard))
                .hasMessageContaining("production installation");
        assertThat(service.waiting).hasSize(1);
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
    void aPollingAgentTakesLateWorkAndStopsBetweenChips() throws Exception {
        Agent agent = Agent.virtual(service.client(), 1);
        var tally = CompletableFuture.supplyAsync(() -> agent.runUntilStopped((_, _) -> agent.stop()));
        service.awaitEmptyClaim();
        offer(2);
        assertThat(tally.get(2, TimeUnit.MINUTES)).isEqualTo(encoded(1));
        assertThat(service.waiting).hasSize(1);
    }

    private static Encoder faulty(String name, String plan) {
        return new VirtualEncoder(name).withFaults(Faults.parse(plan));
    }
}
