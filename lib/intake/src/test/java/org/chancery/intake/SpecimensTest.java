package org.chancery.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpecimensTest {
    private static final Specimens SPECIMENS = new Specimens("SP", 9, "UTO", Batches.TODAY);

    @TempDir
    Path folder;

    @Test
    void theirFileHoldsTheSameHoldersAndPassesTheCheck() throws IOException {
        Batches.Outcome outcome = Batches.check(SPECIMENS.writeTo(folder), BatchFile.Options.NONE);

        assertThat(outcome.errors()).isEmpty();
        assertThat(outcome.files())
                .containsExactlyElementsOf(SPECIMENS
                        .holders()
                        .map(holder -> ((CheckedDocument) Batches.CHECKER.check(holder)).files())
                        .toList());
    }

    @Test
    void aPortraitDecodesToThePassportSize() throws IOException {
        byte[] portrait = SPECIMENS.holders().findFirst().orElseThrow().portrait();
        var image = ImageIO.read(new ByteArrayInputStream(portrait));

        assertThat(new int[] {image.getWidth(), image.getHeight()}).containsExactly(413, 531);
    }

    @Test
    void aUsersBatchIsNeverOverwritten() throws IOException {
        Files.writeString(folder.resolve("batch.csv"), "mine");

        assertThatExceptionOfType(FileAlreadyExistsException.class).isThrownBy(() -> SPECIMENS.writeTo(folder));
        assertThat(folder.toFile().list()).containsExactly("batch.csv");
    }

    @Test
    void numbersNeverWrapAround() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Specimens("SPECIMEN", 10, "UTO", Batches.TODAY));
    }
}
