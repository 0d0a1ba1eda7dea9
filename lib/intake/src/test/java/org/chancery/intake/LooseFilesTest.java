package org.chancery.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.chancery.icao.inspect.Holder;
import org.chancery.intake.internal.LooseFiles;
import org.junit.jupiter.api.Test;

class LooseFilesTest {
    @Test
    void aCellFindsItsLooseFileWhateverFolderItNames() throws IOException {
        Batches.Outcome outcome =
                check(List.of("portraits/b.jpg", "C:\\scans\\a.jpg", "portraits/b.jpg"), "a.jpg", "b.jpg");

        assertThat(outcome.files())
                .extracting(files -> Holder.portrait(files).orElseThrow().bytes())
                .containsExactly(Silhouettes.get(1), Silhouettes.get(0), Silhouettes.get(1));
    }

    @Test
    void noHolderGetsAPortraitThatAnotherRowCouldMean() throws IOException {
        Batches.Outcome outcome = check(List.of("north/a.jpg", "b.jpg", "south/a.jpg", "c.jpg"), "a.jpg", "b.jpg");

        assertThat(outcome.places()).containsExactly("2 portrait", "4 portrait", "5 portrait");
        assertThat(outcome.errors().getFirst().message()).contains("send the batch as a ZIP");
    }

    @Test
    void twoFilesOfOneNameAreRefused() {
        assertThatThrownBy(() -> check(List.of("a.jpg"), "a.jpg", "a.jpg")).hasMessageContaining("same name");
    }

    private static Batches.Outcome check(List<String> cells, String... names) throws IOException {
        var sheet = new StringBuilder(Batches.HEADER);
        for (int row = 0; row < cells.size(); row++) {
            sheet.append(Batches.row("L" + row, "Specimen", "1974-08-12").replace("p.jpg", cells.get(row)));
        }
        var bundle = new ByteArrayOutputStream();
        for (int index = 0; index < names.length; index++) {
            LooseFiles.bundle(names[index], new ByteArrayInputStream(Silhouettes.get(index)), bundle);
        }
        try (var zip = new LooseFiles(
                        () -> new ByteArrayInputStream(sheet.toString().getBytes(UTF_8)),
                        new ByteArrayInputStream(bundle.toByteArray()));
                BatchFile batch = BatchFile.unzip("The batch", zip, BatchFile.Options.NONE)) {
            return Batches.check(batch);
        }
    }
}
