package org.chancery.intake;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.chancery.intake.Batches.Outcome;
import org.chancery.intake.internal.ErrorLog;
import org.chancery.intake.internal.ErrorSheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The batch that {@code batch specimens} writes, saved as people and spreadsheets save it. */
class SampleBatchTest {
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
    private static final List<String> DATES = List.of(
            "uuuu-MM-dd",
            "uuuu/M/d",
            "uuuuMMdd",
            "dd.MM.uuuu",
            "M/d/uuuu",
            "d MMMM uuuu",
            "dd-MMM-uuuu",
            "uuuu-MM-dd '00:00:00'");
    private static final List<UnaryOperator<String>> HEADERS = List.of(
            header -> header,
            header -> header.toUpperCase(Locale.ROOT),
            header -> header.replace('_', ' ').replace(",", " , "));

    private final Path file;
    private final String clean;
    private final Outcome expected;

    SampleBatchTest(@TempDir Path folder) throws IOException {
        file = new Specimens("SP", 16, "UTO", Batches.TODAY).writeTo(folder);
        clean = Files.readString(file).substring(1).replace("\r\n", "\n");
        expected = Batches.check(file, BatchFile.Options.NONE);
    }

    private Outcome check(String text, Charset encoding, BatchFile.Options options) throws IOException {
        return Batches.check(Files.write(file, text.getBytes(encoding)), options);
    }

    private String withDates(String pattern) {
        var format = DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH);
        return DATE.matcher(clean).replaceAll(date -> format.format(LocalDate.parse(date.group())));
    }

    private static <T> T any(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    @Test
    void inAnyMixOfThoseWaysItGivesTheSameChipFiles() throws IOException {
        var random = new Random(9303);
        assertThat(expected.files()).hasSize(16);
        for (int round = 0; round < 60; round++) {
            String[] parts = withDates(any(random, DATES)).split("\n", 2);
            String text = any(random, List.of("", "Passports of week 3\n\n", "Utopia,,\nPrinted,today\n"))
                    + any(random, HEADERS).apply(parts[0]) + "\n"
                    + parts[1].replace("\n", any(random, List.of("\n", "\n\n", "\n,,,,,,,\n")));
            text = text.replace(",", any(random, List.of(",", ";", "\t")))
                    .replace("\n", any(random, List.of("\n", "\r\n", "\r")));
            text = Normalizer.normalize(text, any(random, List.of(Normalizer.Form.NFC, Normalizer.Form.NFD)));
            Charset encoding = any(random, List.of(UTF_8, UTF_16, UTF_16LE, UTF_16BE));
            String mark = encoding.equals(UTF_16) || random.nextBoolean() ? "" : "\uFEFF";

            Outcome outcome = check(mark + text, encoding, BatchFile.Options.NONE);

            assertThat(outcome.errors()).as(text).isEmpty();
            assertThat(outcome.files()).as(text).isEqualTo(expected.files());
        }
    }

    @Test
    void inWindows1252TheWesternNamesAreTheSameAndTheLostCyrillicOnesAreNamed() throws IOException {
        Outcome outcome = check(clean, Encodings.WINDOWS_1252, BatchFile.Options.NONE);

        assertThat(outcome.files()).hasSize(14).isSubsetOf(expected.files());
        assertThat(outcome.places()).containsExactly("5 surname", "5 given_names", "13 surname", "13 given_names");
        assertThat(outcome.errors()).allMatch(error -> error.message().contains("wrong encoding"));
    }

    @ParameterizedTest
    @CsvSource({"dd/MM/uu,DMY", "M/d/uu,MDY", "uuMMdd,YMD", "d-MMM-uu,DMY"})
    void withTwoDigitYearsEachRowNamesTheOptionsThatThenGiveTheSameFiles(String pattern, DateOrder order)
            throws IOException {
        Outcome unsettled = check(withDates(pattern), UTF_8, BatchFile.Options.NONE);

        assertThat(unsettled.files()).isEmpty();
        assertThat(unsettled.errors())
                .hasSize(32)
                .allMatch(error -> error.message().contains("--date-order"));
        assertThat(check(withDates(pattern), UTF_8, new BatchFile.Options(order, 1930, null))
                        .files())
                .isEqualTo(expected.files());
    }

    @Test
    void itsErrorsGoIntoASheetThatRunsNoFormula() {
        assertThat(ErrorSheet.line(new ErrorLog.Entry(3, "=1+1", "@a, \"b\"")))
                .isEqualTo("3,'=1+1,\"'@a, \"\"b\"\"\"\r\n");
    }
}
