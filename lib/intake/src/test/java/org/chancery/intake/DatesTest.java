package org.chancery.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.intake.Batches.HEADER;
import static org.chancery.intake.Batches.row;

import java.io.IOException;
import java.nio.file.Path;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.mrz.Mrz;
import org.chancery.intake.Batches.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatesTest {
    @TempDir
    Path folder;

    private Outcome born(DateOrder order, String... births) throws IOException {
        return read(new BatchFile.Options(order, null, null), births);
    }

    private Outcome read(BatchFile.Options options, String... births) throws IOException {
        var text = new StringBuilder(HEADER);
        for (int i = 0; i < births.length; i++) {
            text.append(row("A" + i, "Specimen", births[i]));
        }
        return new Batches(folder).check(text.toString().getBytes(UTF_8), options);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1990/4/3 | 900403
            19900403 | 900403
            25121990 | 901225
            25.12.1990 | 901225
            12/25/1990 | 901225
            4/4/1990 | 900404
            3 April 1990 | 900403
            03-APR-1990 | 900403
            03APR1990 | 900403
            Tuesday, April 3rd, 1990 | 900403
            3 Sept. 1990 | 900903
            1er août 1990 | 900801
            12 AUG/AOÛT 1974 | 740812
            3. März 1990 | 900303
            3 de enero de 1990 | 900103
            3 мая 1990 г. | 900503
            1990年4月3日 | 900403
            1990-04-03 00:00:00 | 900403
            1990-04-03T00:00:00.000Z | 900403
            1990-04-03T00:00:00+02:00 | 900403
            12/25/1990 12:00:00 AM | 901225
            1990-04-XX | 9004<<
            1990-00-00 | 90<<<<
            xx/xx/1990 | 90<<<<
            XX APR 1990 | 9004<<
            XXXX-XX-XX | <<<<<<
            """)
    void aDateWithOneMeaningIsRead(String written, String mrz) throws IOException {
        assertThat(born(null, written).documents()).extracting(Mrz::dateOfBirth).containsExactly(mrz);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            03/04/1990 | --date-order
            03.04.1990 | --date-order
            03041990 | --date-order
            XX/04/1990 | --date-order
            25/12/90 | --births-from
            3-Apr-90 | two-digit year
            900403 | two-digit year
            32966 | day number
            1990-04-02T22:00:00Z | time zone
            1990 | XX
            April 1990 | XX
            3 jui 1990 | YYYY-MM-DD
            0000-00-00 | YYYY-MM-DD
            '########' | YYYY-MM-DD
            31/02/1990 | no such day
            1890-04-03 | before 1900
            1900-01-00 | empty date
            1900-01-01 00:00:00 | empty date
            2027-01-16 | future
            """)
    void nothingIsGuessedAndTheDateIsNotRepeated(String written, String cause) throws IOException {
        Outcome outcome = born(null, written);

        assertThat(outcome.places()).containsExactly("2 date_of_birth");
        assertThat(outcome.errors().getFirst().message()).contains(cause).doesNotContain(written);
    }

    @ParameterizedTest
    @CsvSource({"25/12/1990,900403", "12/25/1990,900304"})
    void aLaterRowSettlesTheOrder(String later, String mrz) throws IOException {
        assertThat(born(null, "03/04/1990", later).documents().getFirst().dateOfBirth())
                .isEqualTo(mrz);
    }

    @ParameterizedTest
    @CsvSource({
        "DMY,1930,03/04/90,19900403",
        "MDY,1930,03/04/90,19900304",
        "YMD,1930,900403,19900403",
        "MDY,1930,3-Apr-26,20260403",
        "DMY,1920,3-Apr-26,19260403",
        "YMD,1930,30-Apr-12,19300412",
        "DMY,1930,xx.xx.00,20000000"
    })
    void twoOptionsSettleATwoDigitYear(DateOrder order, int from, String written, String inDg11) throws IOException {
        byte[] dg11 = read(new BatchFile.Options(order, from, null), written)
                .files()
                .getFirst()
                .get(ElementaryFile.DG11);

        assertThat(dg11).asString(UTF_8).endsWith(inDg11);
        assertThat(born(order, written).places()).containsExactly("2 date_of_birth");
        assertThat(read(new BatchFile.Options(null, from, null), written).places())
                .containsExactly("2 date_of_birth");
    }

    @ParameterizedTest
    @CsvSource({"DMY,00/01/1900", "MDY,1/0/1900"})
    void aSpreadsheetsEmptyDateIsNoBirthInJanuary(DateOrder order, String written) throws IOException {
        assertThat(born(order, written).errors()).singleElement().asString().contains("empty date");
    }

    @Test
    void datesThatDisagreeOrAreWrittenOtherwiseSettleNothing() throws IOException {
        assertThat(born(null, "03/04/1990", "25/12/1990", "12/25/1990").places())
                .containsExactly("2 date_of_birth");
        assertThat(born(null, "03/04/1990", "25.12.1990").places()).containsExactly("2 date_of_birth");
        assertThat(born(null, "03/04/1990", "31/02/1990").places()).hasSize(2);
    }

    @Test
    void theOptionSettlesTheOrderAndIsHeldAgainstTheFile() throws IOException {
        Outcome outcome = born(DateOrder.MDY, "03/04/1990", "25/12/1990");

        assertThat(outcome.documents()).extracting(Mrz::dateOfBirth).containsExactly("900304");
        assertThat(outcome.errors()).singleElement().asString().contains("row 3", "--date-order mdy");
    }
}
