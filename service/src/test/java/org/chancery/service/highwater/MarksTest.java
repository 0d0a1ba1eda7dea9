package org.chancery.service.highwater;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarksTest {
    private final UUID run = UUID.randomUUID();

    @TempDir
    Path folder;

    @Test
    void aWriteThatIsTornAnywhereLeavesTheOldCountOrTheNewAndNeverAHigher() throws IOException {
        var marks = new Marks(folder);
        Path file = folder.resolve(run + ".mark");
        marks.writeCount(run, 97);
        for (long count = 98; count < 103; count++) {
            byte[] before = Files.readAllBytes(file);
            marks.writeCount(run, count);
            byte[] after = Files.readAllBytes(file);
            assertThat(after).as("needs no more space").hasSameSizeAs(before);
            int start = Arrays.mismatch(before, after);
            for (int end = start; end < start + 40; end++) {
                byte[] torn = before.clone();
                System.arraycopy(after, start, torn, start, end - start);
                Files.write(file, torn);
                assertThat(marks.counts().get(run)).isBetween(count - 1, count);
            }
            assertThat(marks.counts()).containsEntry(run, count);
        }
    }

    @Test
    void aDamagedMarkIsNeverTakenForALowOne() throws IOException {
        Files.writeString(folder.resolve(run + ".mark"), "Chancery mark 1 5 0\n");

        assertThatThrownBy(new Marks(folder)::counts).hasMessageContaining(run + ".mark is damaged");
    }

    @Test
    void aMarkInTheDataFolderIsRefusedEvenByWayOfALink() throws IOException {
        Path data = Files.createDirectory(folder.resolve("data"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), data);

        assertThatThrownBy(() -> new MarkFolder(link.resolve("mark")).requireUsable(data))
                .hasMessageContaining("would be restored with the data folder");
        MarkFolder.beside(data.resolve(".")).requireUsable(data);
        assertThat(folder.resolve("data.high-water")).isDirectory();
    }
}
