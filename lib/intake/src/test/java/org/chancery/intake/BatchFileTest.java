package org.chancery.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.chancery.intake.Batches.HEADER;
import static org.chancery.intake.Batches.row;
import static org.junit.jupiter.api.Named.named;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.intake.Batches.Outcome;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BatchFileTest {
    private static final String ROWS = """
            L898902C3,Spécimen,Anna Maria,UTO,1974-08-12,F,2034-04-15,p.jpg
            012345678,Müster,Jörg,D,1990-04-03,M,2033-11-02,p.jpg
            """;
    private static final String CLEAN = HEADER + ROWS;

    private final Path folder;
    private final Batches batches;

    BatchFileTest(@TempDir Path folder) {
        this.folder = folder;
        this.batches = new Batches(folder);
    }

    static Stream<Named<String>> savedByPeople() {
        return Stream.of(
                named("clean", CLEAN),
                named("semicolons", CLEAN.replace(',', ';')),
                named("tabs", CLEAN.replace(',', '\t')),
                named("tabs and an empty column", CLEAN.replace(",", "\t\t")),
                named("sep=", "sep=|\n" + CLEAN.replace(',', '|')),
                named("CRLF", CLEAN.replace("\n", "\r\n")),
                named("CR", CLEAN.replace('\n', '\r')),
                named("no last line end", CLEAN.strip()),
                named("mark and quotes", "\uFEFF" + CLEAN.replaceAll("[^,\n]+", "\"$0\"")),
                named("spaces", CLEAN.replace(",", " ,\u00A0 ")),
                named("header in words", HEADER.replace('_', ' ').toUpperCase(Locale.ROOT) + ROWS),
                named(
                        "header with remarks",
                        CLEAN.replace("birth", "birth (YYYY-MM-DD)").replace("sex", "Sex*")),
                named("titles", "\"Utopia\" passports; week 3\nPrinted,today\n\n" + CLEAN),
                named("empty rows", CLEAN.replace("\n", "\n\n,,,,\n  \n")),
                named("joined exports", CLEAN.replace("012345678", HEADER + "012345678")),
                named("trailing delimiters", CLEAN.replace("\n", ",,\n")),
                named("another column", CLEAN.replace("\n", ",\"a, b\nc\"\n")),
                named("decomposed", Normalizer.normalize(CLEAN, Normalizer.Form.NFD)),
                named("lower case", CLEAN.toLowerCase(Locale.ROOT)),
                named("full width", CLEAN.replace("UTO", "ＵＴＯ").replace("012", "０１２")),
                named("formula for zeros", CLEAN.replace("012345678", "=\"012345678\"")),
                named("apostrophe for zeros", CLEAN.replace("012345678", "'012345678")),
                named("Windows path", CLEAN.replace("p.jpg", ".\\p.jpg")));
    }

    @ParameterizedTest
    @MethodSource("savedByPeople")
    void aFileAsPeopleSaveItReadsAsACleanOne(String text) throws IOException {
        Outcome outcome = batches.check(text);

        assertThat(outcome.errors()).isEmpty();
        assertThat(outcome.texts())
                .containsExactly(
                        "PPUTOSPECIMEN<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<L898902C36UTO7408122F3404159<<<<<<<<<<<<<<04",
                        "PPUTOMUESTER<<JOERG<<<<<<<<<<<<<<<<<<<<<<<<<0123456784D<<9004034M3311020<<<<<<<<<<<<<<08");
    }

    @Test
    void everyErrorIsReportedAtOnceInTheRowThatASpreadsheetShows() throws IOException {
        Outcome outcome = batches.check("sep=,\nTitle\n" + HEADER + "\n"
                + row("A1", "\"Two\nLines\"", "1974-08-12")
                + "A2,Secret9,Anna,Utopia,1974-02-30,W,2020-01-01,secret.jpg\n"
                + row("a1", "Specimen", "1974-08-12")
                + row("A2", "Specimen", "1974-08-12"));

        assertThat(outcome.places())
                .containsExactly(
                        "5 surname",
                        "5 nationality",
                        "5 date_of_birth",
                        "5 sex",
                        "5 date_of_expiry",
                        "5 portrait",
                        "6 document_number",
                        "7 document_number");
        assertThat(outcome.documents()).hasSize(1);
        assertThat(outcome.errors().toString()).contains("row 4 has").doesNotContainIgnoringCase("secret");
        assertThat(outcome.errors().toString()).doesNotContain("1974");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            surname  | surnmae                  | surname         | "surnmae"
            sex      | gender                   | sex             | "gender"
            sex      | x1                       | sex             | lacks
            portrait | portrait,personal_numbr  | personal_number | "personal_numbr"
            portrait | portrait,Document type   | document_code   | "Document type"
            portrait | portrait,Surname         | surname         | twice
            """)
    void aFaultyHeaderIsOneErrorAndNotOneForEachRow(String title, String written, String column, String cause)
            throws IOException {
        Outcome outcome = batches.check(CLEAN.replace(title, written));

        assertThat(outcome.places()).containsExactly("1 " + column);
        assertThat(outcome.errors().getFirst().message()).contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"middle_name", "Middle Names", "second surname", "given_name_2", "Patronymic"})
    void aColumnWithPartOfANameIsNeverPassedOver(String title) throws IOException {
        Outcome outcome = batches.check(CLEAN.replace("portrait", "portrait," + title));

        assertThat(outcome.errors())
                .anySatisfy(error -> assertThat(error.message()).contains(title, "join it"));
    }

    @Test
    void anOrderThatATitleStatesIsNotOverruledByAnotherDate() throws IOException {
        String header = HEADER.replace("date_of_birth", "date_of_birth (MM/DD/YYYY)");
        String ambiguous = row("A1", "Specimen", "03/04/1990");

        assertThat(batches.check(header + ambiguous).texts())
                .singleElement()
                .asString()
                .contains("900304");
        assertThat(batches.check(header + ambiguous.replace("2034-04-15", "15/04/2034"))
                        .errors())
                .singleElement()
                .satisfies(error -> assertThat(error.message()).contains("ambiguous"));
    }

    static Stream<Named<String>> misshapen() {
        String next = row("A9", "Specimen", "1974-08-12").replace("\"", "");
        return Stream.of(
                named("not closed", HEADER + "A1,\"Specimen,Anna\n" + next),
                named("not closed", HEADER + "A1,\"Specimen,Anna\n" + next.repeat(30_000)),
                named("not closed", HEADER + next.replace("Anna", "\"Anna") + next.replace("Anna", "Anna\"")),
                named("more cells", HEADER + row("A1", "Specimen, Jr", "1974-08-12")),
                named("one cell", HEADER + "Total: 0\n"),
                named("above the header", "Title\n" + next + CLEAN),
                named("no documents", "Title\n" + HEADER));
    }

    @Test
    void noRowIsLostOrShiftedInSilence() throws IOException {
        for (Named<String> file : misshapen().toList()) {
            Outcome outcome = batches.check(file.getPayload());

            assertThat(outcome.places()).as(file.getName()).containsExactly("2 null");
            assertThat(outcome.errors().getFirst().message()).contains(file.getName());
        }
    }

    @Test
    void portraitsMayLieAnywhereOnTheUsersMachine() throws IOException {
        Path absolute = PublicData.path("portraits/icao-specimen.jp2");
        Path relative = folder.relativize(PublicData.path("portraits/icao-specimen.jpg"));
        Outcome outcome = batches.check(HEADER
                + row("A1", "Specimen", "1974-08-12").replace("p.jpg", absolute.toString())
                + row("A2", "Specimen", "1974-08-12").replace("p.jpg", relative.toString()));

        assertThat(outcome.errors()).isEmpty();
        assertThat(outcome.files().getFirst().get(ElementaryFile.DG2)).endsWith(Files.readAllBytes(absolute));
    }

    @ParameterizedTest
    @CsvSource({".,not found", "'',missing", "batch.csv,not an image", "huge.jpg,over 16 MB"})
    void aPortraitThatIsNoneIsRefused(String name, String cause) throws IOException {
        try (var huge = new RandomAccessFile(folder.resolve("huge.jpg").toFile(), "rw")) {
            huge.setLength(17 << 20);
        }
        Outcome outcome =
                batches.check(HEADER + row("A1", "Specimen", "1974-08-12").replace("p.jpg", name));

        assertThat(outcome.places()).containsExactly("2 portrait");
        assertThat(outcome.errors().getFirst().message()).contains(cause);
    }

    @ParameterizedTest
    @CsvSource({"xl/workbook.xml,Save As", "[Content_Types].xml,Save As", "notes.pdf,no CSV file"})
    void aWorkbookOrArchiveIsToldFromCsv(String entry, String advice) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry(entry));
        }

        assertThatExceptionOfType(BatchFileException.class)
                .isThrownBy(() -> batches.check(bytes.toByteArray(), BatchFile.Options.NONE))
                .withMessageContaining(advice);
    }

    @Test
    void aNulThatAFixedWidthExportLeftIsAnErrorOfItsCell() throws IOException {
        assertThat(batches.check(CLEAN.replace("Maria", "Maria\0")).places()).containsExactly("2 given_names");
    }

    @Test
    void aPlaceOfBirthInAnotherCodePageIsNotReadAsWindows1252() {
        String text = HEADER.replace("\n", ",place_of_birth\n")
                + row("A1", "Specimen", "1974-08-12").replace("\n", ",Łódź\n");

        assertThatExceptionOfType(BatchFileException.class)
                .isThrownBy(() -> batches.check(text.getBytes(Charset.forName("windows-1250")), BatchFile.Options.NONE))
                .withMessageContaining("--encoding");
    }

    @Test
    void aFileWithoutAHeaderIsNoBatch() {
        assertThatExceptionOfType(BatchFileException.class)
                .isThrownBy(() -> batches.check(ROWS))
                .withMessageContaining("no header row");
    }

    @Test
    void aHolderInTheHeaderRowIsNeitherLostNorShownAsColumns() {
        assertThatExceptionOfType(BatchFileException.class)
                .isThrownBy(() -> batches.check(HEADER.replace('\n', ',') + ROWS))
                .withMessageContaining("line break")
                .withMessageNotContaining("Anna");
    }

    @Test
    void aDamagedFileGivesDocumentsErrorsOrAClearRefusal() throws IOException {
        var random = new Random(5);
        byte[] troublesome = "\"\",;\n\r\t\0 -/.<x0é=".getBytes(UTF_8);
        for (int i = 0; i < 1500; i++) {
            byte[] bytes = CLEAN.getBytes(UTF_8);
            random.ints(random.nextInt(1, 6), 0, bytes.length)
                    .forEach(at -> bytes[at] = troublesome[random.nextInt(troublesome.length)]);
            try {
                Outcome outcome = batches.check(bytes, BatchFile.Options.NONE);
                assertThat(outcome.documents()).allMatch(mrz -> mrz.hasRightCheckDigits());
                assertThat(outcome.documents().size() == 2 || !outcome.errors().isEmpty())
                        .as(new String(bytes, UTF_8))
                        .isTrue();
            } catch (BatchFileException e) {
                assertThat(e).hasMessageContaining("batch.csv: ");
            }
        }
    }

    @Test
    void aHeaderWithMoreColumnsThanAnySpreadsheetIsRefusedAsAWhole() {
        String header = HEADER.strip() + ",surname".repeat(20_000) + "\n";

        assertThatExceptionOfType(BatchFileException.class)
                .isThrownBy(() -> batches.check(header + ROWS))
                .withMessageContaining("over 16,384 columns");
    }
}
