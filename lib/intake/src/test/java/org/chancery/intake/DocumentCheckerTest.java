package org.chancery.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.chancery.intake.Batches.CHECKER;
import static org.chancery.intake.Batches.holder;

import java.time.LocalDate;
import java.util.HexFormat;
import java.util.Map;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;
import org.chancery.intake.Verdict.FieldError;
import org.chancery.intake.Verdict.Refused;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentCheckerTest {
    private static CheckedDocument accepted(Map<Column, String> changes) {
        return (CheckedDocument) CHECKER.check(holder(changes));
    }

    @Test
    void theStandardsSpecimenBecomesItsChipFiles() {
        CheckedDocument document = accepted(Map.of());

        assertThat(document.mrz().lines())
                .containsExactly(
                        "PPUTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<", "L898902C36UTO7408122F3404159ZE184226B<<<<<16");
        assertThat(document.expiry()).isEqualTo("2034-04-15");
        assertThat(document.files().present()).hasToString("[EF.CardAccess, EF.COM, DG1, DG2, DG11, DG14]");
        assertThat(Lds.mrz(document.files().get(ElementaryFile.DG1))).isEqualTo(document.mrz());
    }

    @ParameterizedTest
    @CsvSource({"2029-12-31,88020008", "2030-01-01,8802002a"})
    void theDayOfIssueChoosesDg2sEncoding(LocalDate today, String formatType) {
        var document = (CheckedDocument) Batches.checker(Terms.of("UTO", today)).check(holder(Map.of()));

        assertThat(HexFormat.of().formatHex(document.files().get(ElementaryFile.DG2), 0, 40))
                .contains(formatType);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DOCUMENT_NUMBER | ab-12 34 | AB<12<34<
            DOCUMENT_NUMBER | 12E456789 | 12E456789
            PERSONAL_NUMBER | 740812-1234 | 740812<1234<<<
            DOCUMENT_CODE | p< | P<UTO
            NATIONALITY | DEU | D<<74
            SEX | x | 2<34
            GIVEN_NAMES | '' | ERIKSSON<<<<
            SURNAME | MATÚŠ | UTOMATUS<<
            SURNAME | Null | UTONULL<<
            MRZ_SURNAME | Muxxller-Lee | UTOMUXXLLER<LEE<<ANNA
            MRZ_GIVEN_NAMES | A<M<<< | <<A<M<<
            """)
    void aFieldReachesTheMrz(Column column, String value, String part) {
        assertThat(accepted(Map.of(column, value)).mrz().text()).contains(part);
    }

    @Test
    void anotherScriptNeedsTheSendersSpelling() {
        assertThat(accepted(Map.of(Column.SURNAME, "样本", Column.MRZ_SURNAME, "YANGBEN"))
                        .mrz()
                        .primaryIdentifier())
                .isEqualTo("YANGBEN");
    }

    @Test
    void aCardHasThreeLinesAndMayHaveALongNumber() {
        CheckedDocument card = accepted(Map.of(Column.DOCUMENT_CODE, "ID", Column.DOCUMENT_NUMBER, "D23145890734"));

        assertThat(card.mrz().lines()).hasSize(3).startsWith("IDUTOD23145890<7349<ZE184226B<");
        assertThat(card.documentNumber()).isEqualTo("D23145890734");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DOCUMENT_NUMBER | 1.23E+08 | spreadsheet
            DOCUMENT_NUMBER | 1,23E+08 | spreadsheet
            DOCUMENT_NUMBER | 1E+08 | spreadsheet
            DOCUMENT_NUMBER | 1234567.0 | spreadsheet
            DOCUMENT_NUMBER | 1.234.567 | spreadsheet
            DOCUMENT_NUMBER | 1234567890 | room for 9
            DOCUMENT_NUMBER | АВ123 | A to Z
            DOCUMENT_NUMBER | --- | A to Z
            PERSONAL_NUMBER | 1.99E+11 | spreadsheet
            PERSONAL_NUMBER | NULL | placeholder
            PERSONAL_NUMBER | 123456789012345 | room for 14
            SURNAME | 样本 | mrz_surname
            SURNAME | MÃœLLER | garbled
            SURNAME | --- | placeholder
            GIVEN_NAMES | N/A | placeholder
            GIVEN_NAMES | J?rg | encoding
            MRZ_SURNAME | MÜLLER | A to Z
            MRZ_SURNAME | ERIKSSON<<ANNA | one <
            MRZ_FORMAT | td2 | for cards
            ISSUING_STATE | FRA | must be UTO
            CAN | 12345 | six digits
            CAN | 1.2E+05 | six digits
            DATE_OF_ISSUE | 1970-01-01 | before the date of birth
            DATE_OF_ISSUE | 2034-04-15 | before the date of expiry
            PLACE_OF_BIRTH | ZÃ¼rich | garbled
            ISSUING_AUTHORITY | Minist?re | encoding
            ENDORSEMENTS | NULL | placeholder
            NATIONALITY | SE | three-letter
            DOCUMENT_CODE | PX | PP, PE
            DATE_OF_BIRTH | 12/08/1974 | YYYY-MM-DD
            DATE_OF_EXPIRY | 2034-XX-XX | unknown parts
            DATE_OF_EXPIRY | 2026-12-31 | after today
            DATE_OF_EXPIRY | 2134-04-15 | 50 years
            """)
    void aBadFieldIsRefusedWithItsCauseAndWithoutItsValue(Column column, String value, String cause) {
        var refused = (Refused) CHECKER.check(holder(Map.of(column, value)));

        assertThat(refused.errors()).extracting(FieldError::column).containsExactly(column);
        assertThat(refused.errors().getFirst().message()).contains(cause).doesNotContain(value);
    }

    @Test
    void anEmptyRecordHasAllItsErrorsAtOnce() {
        var nothing = new HolderFields(Map.of(), Map.of());

        assertThat(((Refused) CHECKER.check(nothing)).errors())
                .extracting(FieldError::column)
                .hasToString("[document_number, surname, nationality, date_of_birth, sex, date_of_expiry, portrait]");
    }

    @Test
    void aNationalityIsNoIssuer() {
        assertThatIllegalArgumentException().isThrownBy(() -> Terms.of("XXA", Batches.TODAY));
    }
}
