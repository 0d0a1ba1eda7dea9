package org.chancery.icao.mrz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.jmrtd.lds.icao.MRZInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MrzTest {
    private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final MrzName ERIKSSON = new MrzName("ERIKSSON", "ANNA<MARIA");
    private static final BirthDate BIRTH = new BirthDate(1974, 8, 12);
    private static final LocalDate EXPIRY = LocalDate.of(2012, 4, 15);

    private static Mrz specimen(MrzFormat format, String code, String number, BirthDate birth, String optional) {
        return Mrz.of(new MrzFields(
                format, new DocumentCode(code), "UTO", ERIKSSON, number, "UTO", birth, Sex.FEMALE, EXPIRY, optional));
    }

    @ParameterizedTest
    @CsvSource({"520727,3", "AB2134<<<,5", "<<<<<<,0"})
    void checkDigitsAreTheStandards(String text, char digit) {
        assertThat(CheckDigit.of(text)).isEqualTo(digit);
    }

    @Test
    void thePassportSpecimenIsReproduced() {
        assertThat(specimen(MrzFormat.TD3, "P", "L898902C3", BIRTH, "ZE184226B").lines())
                .containsExactly(
                        "P<UTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<", "L898902C36UTO7408122F1204159ZE184226B<<<<<10");
    }

    @Test
    void theCardSpecimensAreReproduced() {
        assertThat(specimen(MrzFormat.TD2, "I", "D23145890", BIRTH, "").lines())
                .containsExactly("I<UTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<", "D231458907UTO7408122F1204159<<<<<<<6");
        assertThat(specimen(MrzFormat.TD1, "I", "D23145890", BIRTH, "").lines())
                .containsExactly(
                        "I<UTOD231458907<<<<<<<<<<<<<<<",
                        "7408122F1204159UTO<<<<<<<<<<<6",
                        "ERIKSSON<<ANNA<MARIA<<<<<<<<<<");
    }

    @Test
    void aLongNumberGoesOnInTheOptionalData() {
        Mrz mrz = Mrz.of(new MrzFields(
                MrzFormat.TD1,
                new DocumentCode("I"),
                "UTO",
                new MrzName("STEVENSON", "PETER<JOHN"),
                "D23145890734",
                "UTO",
                new BirthDate(1934, 7, 12),
                Sex.MALE,
                LocalDate.of(1995, 7, 12),
                ""));

        assertThat(mrz.lines())
                .containsExactly(
                        "I<UTOD23145890<7349<<<<<<<<<<<",
                        "3407127M9507122UTO<<<<<<<<<<<2",
                        "STEVENSON<<PETER<JOHN<<<<<<<<<");
        assertThat(mrz.documentNumber()).isEqualTo("D23145890734");
        assertThat(mrz.mrzInformation()).isEqualTo("D23145890734934071279507122");
    }

    @Test
    void aShortNumberEntersTheAccessKeyWithItsFillers() {
        Mrz mrz = Mrz.parse(
                "P<UTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<\r\nL898902C<3UTO6908061F9406236ZE184226B<<<<<14");

        assertThat(mrz.documentNumber()).isEqualTo("L898902C");
        assertThat(mrz.mrzInformation()).isEqualTo("L898902C<369080619406236");
    }

    @ParameterizedTest
    @CsvSource({"1974,8,0,7408<<", "1974,0,0,74<<<<", "0,0,0,<<<<<<", "2000,2,29,000229", "0,2,29,<<0229"})
    void unknownPartsOfABirthDateAreFillers(int year, int month, int day, String expected) {
        Mrz mrz = specimen(MrzFormat.TD3, "PP", "L898902C3", new BirthDate(year, month, day), "");

        assertThat(mrz.dateOfBirth()).isEqualTo(expected);
        assertThat(mrz.hasRightCheckDigits()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1900,2,29", "1974,13,1", "1974,4,31", "1974,0,32"})
    void aBirthDateIsInTheCalendar(int year, int month, int day) {
        assertThatIllegalArgumentException().isThrownBy(() -> new BirthDate(year, month, day));
    }

    @ParameterizedTest
    @CsvSource({
        "TD3,PP,L898902C34,''",
        "TD3,PP,l898902c3,''",
        "TD3,PP,'',''",
        "TD3,PP,<1,''",
        "TD3,PP,1,123456789012345",
        "TD3,ID,1,''",
        "TD1,PP,1,''",
        "TD2,I,123456789012345,''",
        "TD2,I,1234567890,12345",
        "TD1,I,123456789<1,''"
    })
    void whatDoesNotFitIsRefusedAndNeverCut(MrzFormat format, String code, String number, String optional) {
        assertThatIllegalArgumentException().isThrownBy(() -> specimen(format, code, number, BIRTH, optional));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "PA", "pp", "PPP", "V", "IV", "AI", "X"})
    void onlyTheStandardsDocumentCodesAreIssued(String code) {
        assertThatIllegalArgumentException().isThrownBy(() -> new DocumentCode(code));
    }

    @Test
    void thePlainPassportCodeEndsWithItsDates() {
        var plain = new DocumentCode("P");
        plain.checkDates(LocalDate.of(2027, 12, 31), LocalDate.of(2037, 12, 31));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> plain.checkDates(LocalDate.of(2028, 1, 1), LocalDate.of(2030, 1, 1)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> plain.checkDates(LocalDate.of(2027, 1, 1), LocalDate.of(2038, 1, 1)));
    }

    @ParameterizedTest
    @EnumSource
    void jmrtdReadsWhatWasMeant(MrzFormat format) {
        var random = new Random(9303);
        for (int i = 0; i < 1000; i++) {
            MrzFields fields = randomFields(format, random);
            Mrz mrz = Mrz.of(fields);
            var judge = new MRZInfo(mrz.text());

            assertThat(Mrz.parse(String.join("\n", mrz.lines()))).isEqualTo(mrz);
            assertThat(mrz.hasRightCheckDigits()).isTrue();
            assertThat(judge.getDocumentNumber())
                    .isEqualTo(fields.documentNumber())
                    .isEqualTo(mrz.documentNumber());
            assertThat(judge.getDocumentCode()).isEqualTo(mrz.documentCode());
            assertThat(judge.getNationality().replace("<", "")).isEqualTo(mrz.nationality());
            assertThat(judge.getDateOfBirth()).isEqualTo(mrz.dateOfBirth());
            assertThat(judge.getDateOfExpiry()).isEqualTo(mrz.dateOfExpiry());
            assertThat(judge.getPrimaryIdentifier().replace('<', ' ')).isEqualTo(mrz.primaryIdentifier());
            assertThat(judge.getSecondaryIdentifier().replace('<', ' ').strip()).isEqualTo(mrz.secondaryIdentifier());
            assertThat(mrz.sex()).isEqualTo(fields.sex());
            assertThat(judge.getEncoded()).asString().isEqualTo(mrz.text());
            assertThat(CheckDigit.of(mrz.text())).isEqualTo(MRZInfo.checkDigit(mrz.text()));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aDamagedZoneIsStillRead(MrzFormat format) {
        var random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            var text = new StringBuilder(Mrz.of(randomFields(format, random)).text());
            random.ints(random.nextInt(40), 0, text.length())
                    .forEach(at -> text.setCharAt(at, "<<< a0Z~".charAt(random.nextInt(8))));
            Mrz mrz = Mrz.parse(text.toString());

            assertThat(mrz.text()).isEqualTo(text.toString());
            assertThat(mrz.mrzInformation()).startsWith(mrz.documentNumber());
            assertThat(mrz.primaryIdentifier() + mrz.secondaryIdentifier()).doesNotContain("<");
        }
    }

    @Test
    void everyChangedDigitIsNoticed() {
        String text =
                specimen(MrzFormat.TD3, "PP", "L898902C3", BIRTH, "ZE184226B").text();
        for (int at = 0; at < text.length(); at++) {
            if (Character.isDigit(text.charAt(at))) {
                var changed = new StringBuilder(text);
                changed.setCharAt(at, text.charAt(at) == '9' ? '0' : (char) (text.charAt(at) + 1));
                assertThat(Mrz.parse(changed.toString()).hasRightCheckDigits()).isFalse();
            }
        }
    }

    @Test
    void aHolderNeverShowsInALogLine() {
        assertThat("" + specimen(MrzFormat.TD3, "PP", "L898902C3", BIRTH, "") + ERIKSSON + BIRTH)
                .doesNotContain("ERIKSSON", "74", "L898");
    }

    private static MrzFields randomFields(MrzFormat format, Random random) {
        int longest = switch (format) {
            case TD1 -> 22;
            case TD2 -> 14;
            case TD3 -> 9;
        };
        String number = word(random, LETTERS + "0123456789", longest);
        return new MrzFields(
                format,
                new DocumentCode(format == MrzFormat.TD3 ? "PD" : "ID"),
                "UTO",
                new MrzName(identifier(random), identifier(random)),
                number,
                random.nextBoolean() ? "D" : "XXA",
                BirthDate.of(LocalDate.ofEpochDay(random.nextInt(20_000))),
                List.of(Sex.values()).get(random.nextInt(3)),
                LocalDate.ofEpochDay(random.nextInt(20_000, 30_000)),
                number.length() > 9 ? "" : word(random, "0123456789", 7));
    }

    private static String identifier(Random random) {
        var parts = new StringJoiner("<");
        for (int count = random.nextInt(1, 6); count > 0; count--) {
            parts.add(word(random, LETTERS, 12));
        }
        return parts.toString();
    }

    private static String word(Random random, String alphabet, int longest) {
        var word = new StringBuilder();
        random.ints(random.nextInt(1, longest + 1), 0, alphabet.length()).forEach(i -> word.append(alphabet.charAt(i)));
        return word.toString();
    }
}
