package org.chancery.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EncodingsTest {
    @TempDir
    Path folder;

    private static String batchOf(String surname) {
        return Batches.HEADER + Batches.row("A1", surname, "1974-08-12");
    }

    private List<String> read(String text, Charset savedAs, Charset stated) throws IOException {
        List<String> documents = new Batches(folder)
                .check(text.getBytes(savedAs), new BatchFile.Options(null, null, stated))
                .texts();
        assertThat(documents).hasSize(1);
        return documents;
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void unicodeIsReadWithOrWithoutItsMark(String encoding) throws IOException {
        String text = batchOf("Образец");

        assertThat(read(text, Charset.forName(encoding), null))
                .isEqualTo(read("\uFEFF" + text, Charset.forName(encoding), null))
                .isEqualTo(read(text, UTF_8, null));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Müller Größe",
                "MÜLLER",
                "José García Muñoz",
                "François Noël",
                "Hélène",
                "Geneviève Lefèvre",
                "Søren",
                "Åse Ærø",
                "João Conceição",
                "Anaïs",
                "O’Brien",
                "D’Angelo",
                "d’Arc",
                "Guðrún Þórsdóttir",
                "Niccolò",
                "Mª Ángeles",
                "Šimon Kašpar",
                "Hämäläinen Pääkkönen",
                "Zoë Brontë",
                "Smith–Jones",
                "Bjørn Høie",
                "À Côté"
            })
    void westernNamesAreReadAsWindows1252(String name) throws IOException {
        assertThat(read(batchOf(name), Encodings.WINDOWS_1252, null)).isEqualTo(read(batchOf(name), UTF_8, null));
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1250,Dvořák",
        "windows-1250,Łukasz Wałęsa",
        "windows-1250,Petrović",
        "windows-1250,Kovač",
        "windows-1250,Němec",
        "windows-1250,Ştefan Ioniţă",
        "windows-1250,Wiśniewski",
        "windows-1250,Trčka",
        "windows-1250,Črnič",
        "windows-1251,Образец",
        "windows-1251,Ли",
        "windows-1254,Yıldız",
        "windows-1254,Şahin",
        "windows-1257,Bērziņš",
        "MacRoman,José",
        "MacRoman,Müller",
        "MacRoman,Björn",
        "MacRoman,García",
        "MacRoman,Muñoz",
        "MacRoman,Jäger",
        "IBM850,Müller",
        "IBM850,José",
        "IBM850,Jörg"
    })
    void anotherCodePageIsNeverTakenForWindows1252(String encoding, String name) throws IOException {
        Charset savedAs = Charset.forName(encoding);

        assertThatExceptionOfType(BatchFileException.class)
                .isThrownBy(() -> read(batchOf(name), savedAs, null))
                .withMessageContaining("--encoding");
        assertThat(read(batchOf(name), savedAs, savedAs)).isEqualTo(read(batchOf(name), UTF_8, null));
    }

    @Test
    void aStatedEncodingThatDoesNotFitIsRefused() {
        assertThatExceptionOfType(BatchFileException.class)
                .isThrownBy(() -> read(batchOf("Müller"), Encodings.WINDOWS_1252, UTF_8))
                .withMessageContaining("not valid UTF-8");
    }
}
