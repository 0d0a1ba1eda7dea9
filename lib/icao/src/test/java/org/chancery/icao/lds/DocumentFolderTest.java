package org.chancery.icao.lds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocumentFolderTest {
    private static final DocumentFiles FILES = DocumentFiles.empty()
            .with(ElementaryFile.DG1, new byte[] {1})
            .with(ElementaryFile.SOD, new byte[] {2})
            .with(ElementaryFile.CARD_ACCESS, new byte[] {3});

    @TempDir
    Path folder;

    @Test
    void aDocumentComesBackAsItWasWritten() throws IOException {
        Path document = folder.resolve("documents/1");
        DocumentFolder.write(document, FILES);

        assertThat(document.toFile().list()).containsExactlyInAnyOrder("DG1.bin", "EF.SOD.bin", "EF.CardAccess.bin");
        assertThat(DocumentFolder.read(document)).isEqualTo(FILES);
    }

    @Test
    void twoDocumentsNeverMix() throws IOException {
        Files.write(folder.resolve("dg3.BIN"), new byte[] {4});

        assertThatIOException()
                .isThrownBy(() -> DocumentFolder.write(folder, FILES))
                .withMessageContaining("already holds a document");
        assertThat(DocumentFolder.read(folder).present()).containsExactly(ElementaryFile.DG3);
    }

    @Test
    void aFolderWithoutChipFilesIsNoDocument() throws IOException {
        Files.writeString(folder.resolve("notes.txt"), "");

        assertThatIOException()
                .isThrownBy(() -> DocumentFolder.read(folder))
                .withMessageContaining("not a document folder");
    }

    @Test
    void aFolderInAFilesPlaceIsNamed() throws IOException {
        Files.createDirectory(folder.resolve("DG1.bin"));

        assertThatIOException()
                .isThrownBy(() -> DocumentFolder.read(folder))
                .withMessageEndingWith("DG1.bin: not a file");
    }

    @Test
    void nobodyCanChangeADocumentsFiles() {
        byte[] bytes = {7};
        DocumentFiles files = FILES.with(ElementaryFile.DG1, bytes);
        bytes[0] = 0;
        files.get(ElementaryFile.DG1)[0] = 0;
        files.dataGroups().get(1)[0] = 0;

        assertThat(files.get(ElementaryFile.DG1)).containsExactly(7);
        assertThat(FILES.get(ElementaryFile.DG1)).containsExactly(1);
    }
}
