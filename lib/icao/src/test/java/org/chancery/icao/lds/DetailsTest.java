package org.chancery.icao.lds;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.Optional;
import org.chancery.icao.mrz.BirthDate;
import org.jmrtd.lds.icao.DG11File;
import org.jmrtd.lds.icao.DG12File;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DetailsTest {
    private static final BirthDate BIRTH = new BirthDate(1974, 8, BirthDate.UNKNOWN);

    private static DG11File read(PersonalDetails details) throws IOException {
        return new DG11File(new ByteArrayInputStream(details.encoded()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Müster-Specimen | Jörg Noël | Müster-Specimen<<Jörg<Noël
            Образец         | Юлия      | Образец<<Юлия
            O'Specimen, Jr  | ""        | O'Specimen<Jr
            样本             | 安娜       | 样本<<安娜
            عينة            | أنا ماريا | عينة<<أنا<ماريا
            """)
    void jmrtdReadsTheNameInItsOwnScript(String surname, String given, String name) throws IOException {
        assertThat(read(new PersonalDetails(surname, given, "", BIRTH, "")).getNameOfHolder())
                .isEqualTo(name);
    }

    @Test
    void aLongNameIsNeverTruncated() throws IOException {
        String surname = "Образец".repeat(25);

        assertThat(read(new PersonalDetails(surname, "Юлия", "", BIRTH, "")).getNameOfHolder())
                .isEqualTo(surname + "<<Юлия");
    }

    @Test
    void jmrtdReadsTheOtherPersonalDetails() throws IOException {
        DG11File file = read(new PersonalDetails("Specimen", "Anna", "740812-1234", BIRTH, "New Zenith, Utopia"));

        assertThat(file.getPersonalNumber()).isEqualTo("740812-1234");
        assertThat(file.getFullDateOfBirth()).isEqualTo("19740800");
        assertThat(file.getPlaceOfBirth()).containsExactly("New Zenith", "Utopia");
    }

    @Test
    void jmrtdReadsTheIssuingData() throws IOException {
        var details = new DocumentDetails("Ministère d'Utopie", Optional.of(LocalDate.of(2027, 1, 5)), "Specimen");
        var file = new DG12File(new ByteArrayInputStream(details.encoded()));

        assertThat(file.getIssuingAuthority()).isEqualTo("Ministère d'Utopie");
        assertThat(file.getDateOfIssue()).isEqualTo("20270105");
        assertThat(file.getEndorsementsAndObservations()).isEqualTo("Specimen");
    }

    @Test
    void whatIsEmptyIsNeitherListedNorWritten() {
        byte[] dg12 = new DocumentDetails("", Optional.of(LocalDate.of(2002, 5, 31)), "").encoded();

        assertThat(HexFormat.of().formatHex(dg12))
                .isEqualTo("6c0f5c025f265f2608"
                        + HexFormat.of().formatHex("20020531".getBytes(StandardCharsets.US_ASCII)));
    }

    @Test
    void theDirectoryOfLds17IsTheStandardsExample() {
        DocumentFiles files = DocumentFiles.empty();
        for (int number : new int[] {1, 2, 4, 12}) {
            files = files.with(ElementaryFile.ofDataGroup(number).orElseThrow(), new byte[0]);
        }
        byte[] com = Lds.withCom(files, LdsVersion.V1_7).get(ElementaryFile.COM);

        assertThat(HexFormat.of().formatHex(com)).isEqualTo("60165f0104303130375f36063034303030305c046175766c");
        assertThat(Directory.read(com).dataGroups()).hasToString("[DG1, DG2, DG4, DG12]");
    }
}
