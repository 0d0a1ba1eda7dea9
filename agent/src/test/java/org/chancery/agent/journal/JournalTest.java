package org.chancery.agent.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.chancery.client.Encoding.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalTest {
    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void anAgentComesBackAsItselfWithTheLatestOutcomeOfEachUnreportedChip() throws IOException {
        var latest = new Journal.Entry(
                UUID.randomUUID(), Outcome.spoiled("a \"reason\"\nof two lines").withSerial("04"));
        var reported = new Journal.Entry(UUID.randomUUID(), Outcome.encoded());
        UUID id;
        try (Journal journal = Journal.in(folder)) {
            id = journal.id();
            journal.record(new Journal.Entry(latest.chip(), Outcome.inDoubt("no result")));
            journal.record(latest);
            journal.record(reported);
            journal.forget(reported.chip());
            assertThatThrownBy(() -> Journal.in(folder)).hasMessageContaining("in use by another agent");
        }

        try (Journal journal = Journal.in(folder)) {
            assertThat(journal.id()).isEqualTo(id);
            assertThat(journal.pending(warnings::add)).containsExactly(latest);
        }
    }

    @Test
    void aHalfWrittenOrDamagedEntryIsNeverReportedAndOtherFilesAreLeftAlone() throws IOException {
        Path draft = Files.writeString(folder.resolve(UUID.randomUUID() + ".json.draft"), "{\"state\":\"encoded\"}");
        Path foreign = Files.writeString(folder.resolve("settings.json"), "{");
        for (String damage : List.of("", "null", "{\"state\":\"enco", "{\"state\":\"destroyed\"}")) {
            Files.writeString(folder.resolve(UUID.randomUUID() + ".json"), damage);
        }

        try (Journal journal = Journal.in(folder)) {
            assertThat(journal.pending(warnings::add)).isEmpty();
            assertThat(journal.pending(warnings::add)).isEmpty();
        }

        assertThat(warnings).hasSize(4).allMatch(warning -> warning.contains(".damaged could not be read"));
        assertThat(draft).doesNotExist();
        assertThat(foreign).exists();
    }
}
