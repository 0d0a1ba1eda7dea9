package org.chancery.service.console.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.service.console.Upload;
import org.junit.jupiter.api.Test;

class DroppedTest {
    @Test
    void aChipsFilesAreKnownUnderTheNamesThatReadersGiveThem() {
        Dropped dropped = dropped(
                "EF_SOD.bin",
                "ef.sod2.BIN",
                "Datagroup1.bin",
                "EF.DG02.dat",
                "dg14",
                "EF.CardAccess.bin",
                "DG17.bin",
                "notes.txt");

        assertThat(dropped.files().present())
                .containsExactly(
                        ElementaryFile.CARD_ACCESS,
                        ElementaryFile.SOD,
                        ElementaryFile.SOD2,
                        ElementaryFile.DG1,
                        ElementaryFile.DG2,
                        ElementaryFile.DG14);
        assertThat(dropped.passedOver()).containsExactly("DG17.bin", "notes.txt");
    }

    @Test
    void theFilesOfTwoDocumentsAreRefused() {
        assertThatThrownBy(() -> dropped("EF.SOD.bin", "DG1.bin", "Datagroup1.bin"))
                .hasMessageContaining("DG1 twice");
    }

    private static Dropped dropped(String... names) {
        return Dropped.of(
                Stream.of(names).map(name -> new Upload(name, new byte[1])).toList());
    }
}
