package org.chancery.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.journal.Journal;
import org.chancery.agent.virtual.VirtualEncoder;
import org.chancery.client.Encoding.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** No outcome is lost when the service, the agent or its listener fails. */
class AgentOutageTest extends AgentFixture {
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
}
