package org.chancery.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.chancery.icao.lds.ChipAccess.BAC;
import static org.chancery.icao.lds.ChipAccess.BOTH;
import static org.chancery.icao.lds.ChipAccess.PACE;
import static org.chancery.icao.lds.ChipCapacity.GENERIC;
import static org.chancery.icao.lds.ChipCapacity.JMRTD_APPLET;
import static org.chancery.intake.Batches.CHECKER;
import static org.chancery.intake.Batches.TODAY;
import static org.chancery.intake.Batches.checker;
import static org.chancery.intake.Batches.holder;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.Directory;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.FaceEncoding;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.lds.LdsVersion;
import org.chancery.intake.Verdict.FieldError;
import org.chancery.testkit.PublicData;
import org.jmrtd.lds.icao.DG11File;
import org.jmrtd.lds.icao.DG12File;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What goes onto a chip, and whether it fits. */
class ChipFilesTest {
    private static final byte[] DG13 = HexFormat.of().parseHex("6d03fffe00");

    private static Terms terms(LocalDate day, ChipCapacity chip, ChipAccess access, boolean specimens) {
        return new Terms("UTO", day, chip, access, Optional.empty(), LdsVersion.V1_8, specimens);
    }

    private static DocumentFiles files(Verdict verdict) {
        assertThat(verdict).isInstanceOf(CheckedDocument.class);
        return ((CheckedDocument) verdict).files();
    }

    private static List<FieldError> errors(Verdict verdict) {
        return ((Verdict.Refused) verdict).errors();
    }

    /** Bytes may follow a JPEG's end marker. */
    private static Map<Column, byte[]> portraitOf(int bytes) {
        return Map.of(Column.PORTRAIT, Arrays.copyOf(Silhouettes.get(0), bytes));
    }

    private static DocumentFiles readyMade() {
        DocumentFiles made = files(CHECKER.check(holder(Map.of())));
        return DocumentFiles.empty()
                .with(ElementaryFile.DG1, made.get(ElementaryFile.DG1))
                .with(ElementaryFile.DG2, made.get(ElementaryFile.DG2));
    }

    @Test
    void dg11KeepsTheNameInItsOwnScriptAndDg12TheIssuingData() throws IOException {
        String persian = "نمونه\u200Cای";
        DocumentFiles files = files(CHECKER.check(holder(Map.of(
                Column.SURNAME, persian,
                Column.MRZ_SURNAME, "NEMUNEI",
                Column.PLACE_OF_BIRTH, "Zenith, Utopia",
                Column.ISSUING_AUTHORITY, "Passport Office",
                Column.DATE_OF_ISSUE, "2027-01-14"))));

        var dg11 = new DG11File(new ByteArrayInputStream(files.get(ElementaryFile.DG11)));
        var dg12 = new DG12File(new ByteArrayInputStream(files.get(ElementaryFile.DG12)));
        assertThat(dg11.getNameOfHolder()).isEqualTo(persian + "<<Anna<Maria");
        assertThat(dg11.getPlaceOfBirth()).containsExactly("Zenith", "Utopia");
        assertThat(dg12.getIssuingAuthority() + dg12.getDateOfIssue()).isEqualTo("Passport Office20270114");
    }

    @Test
    void aNameThatWasLostInSavingIsNotRescuedByItsMrzSpelling() {
        assertThat(errors(CHECKER.check(holder(Map.of(Column.SURNAME, "??", Column.MRZ_SURNAME, "YANGBEN")))))
                .extracting(FieldError::column)
                .containsExactly(Column.SURNAME);
    }

    @Test
    void everyCardThatPassesTheChecksHasItsMrzInDg1() {
        var random = new Random(9303);
        for (int round = 0; round < 200; round++) {
            boolean large = random.nextBoolean();
            String number = "D234567890123456789012".substring(0, 1 + random.nextInt(large ? 14 : 22));
            int room = Math.max(0, (large ? 7 : 15) - (number.length() > 9 ? number.length() - 7 : 0));
            var card = (CheckedDocument) CHECKER.check(holder(Map.of(
                    Column.DOCUMENT_CODE,
                    List.of("I", "ID", "AC", "C").get(random.nextInt(4)),
                    Column.MRZ_FORMAT,
                    large ? "td2" : "",
                    Column.DOCUMENT_NUMBER,
                    number,
                    Column.PERSONAL_NUMBER,
                    "ZE1 84226B12345".substring(0, random.nextInt(room + 1)),
                    Column.DATE_OF_BIRTH,
                    random.nextBoolean() ? "1974-XX-XX" : "1974-08-12")));

            assertThat(card.mrz().lines()).hasSize(large ? 2 : 3);
            assertThat(Lds.mrz(card.files().get(ElementaryFile.DG1)).documentNumber())
                    .isEqualTo(number);
        }
    }

    @Test
    void anyOtherDataGroupPassesThroughByteForByteAndIsListed() {
        byte[] dg15 = PublicData.bytes("sod/bsi-2008/DG15.bin");
        var terms = new Terms("UTO", TODAY, GENERIC, PACE, Optional.empty(), LdsVersion.V1_7, false);

        DocumentFiles files =
                files(checker(terms).check(holder(Map.of(), Map.of(Column.DG13, DG13, Column.DG15, dg15))));

        assertThat(files.get(ElementaryFile.DG13)).isEqualTo(DG13);
        assertThat(files.get(ElementaryFile.DG15)).isEqualTo(dg15);
        Directory directory = Directory.read(files.get(ElementaryFile.COM));
        assertThat(directory.lds() + directory.dataGroups()).isEqualTo("0107[DG1, DG2, DG11, DG13, DG14, DG15]");
    }

    @ParameterizedTest
    @CsvSource({
        "DG3,6d00,start with its tag",
        "DG13,6d0500,shorter",
        "DG13,6d000000,2 bytes after",
        "DG13,6d800000,state its length",
        "DG14,6e023100,offers no PACE",
        "DG14,6e0100,DG14 is damaged"
    })
    void aFileThatIsNotItsDataGroupIsRefused(Column column, String hex, String cause) {
        assertThat(errors(CHECKER.check(
                        holder(Map.of(), Map.of(column, HexFormat.of().parseHex(hex))))))
                .singleElement()
                .matches(error -> error.column() == column && error.message().contains(cause));
    }

    @ParameterizedTest
    @CsvSource({"generic,PACE,ISO_19794_5", "generic,PACE,ISO_39794_5", "jmrtd-applet,BAC,ISO_19794_5"})
    void anOversizedPortraitIsRefusedWithTheSizeThatFits(String chip, ChipAccess access, FaceEncoding encoding) {
        DocumentChecker checker = checker(new Terms(
                "UTO", TODAY, ChipCapacity.parse(chip), access, Optional.of(encoding), LdsVersion.V1_8, true));
        FieldError error =
                errors(checker.check(holder(Map.of(), portraitOf(5_000_000)))).getFirst();
        int fits = Integer.parseInt(Pattern.compile("at most ([\\d,]+) fit")
                .matcher(error.message())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1)
                .replace(",", ""));

        assertThat(error.column()).isEqualTo(Column.PORTRAIT);
        assertThat(files(checker.check(holder(Map.of(), portraitOf(fits)))).get(ElementaryFile.DG2).length)
                .isGreaterThan(fits);
        // The lengths inside DG2 take a few bytes fewer for a smaller portrait.
        assertThat(errors(checker.check(holder(Map.of(), portraitOf(fits + 20)))))
                .hasSize(1);
    }

    @Test
    void anOversizedPortraitIsReportedTogetherWithTheRowsOtherErrors() {
        assertThat(errors(CHECKER.check(holder(Map.of(Column.SEX, "?"), portraitOf(200_000)))))
                .extracting(FieldError::column)
                .containsExactly(Column.SEX, Column.PORTRAIT);
    }

    @Test
    void aSecurityObjectPastTheLargestFileIsNotBlamedOnThePortrait() {
        var checker = new DocumentChecker(terms(TODAY, JMRTD_APPLET, BAC, true), Signers.assuming(32_768));

        assertThat(errors(checker.check(holder(Map.of()))))
                .singleElement()
                .matches(
                        error -> error.column() == null && error.message().contains("EF.SOD has 32,768 bytes, 1 more"));
    }

    @Test
    void aChipWithBacAloneHasNoFilesForPaceAndNoCan() {
        DocumentChecker checker = checker(terms(LocalDate.of(2026, 12, 31), JMRTD_APPLET, BAC, false));

        assertThat(files(checker.check(holder(Map.of()))).present()).hasToString("[EF.COM, DG1, DG2, DG11]");
        assertThat(errors(checker.check(holder(Map.of(Column.CAN, "012345")))).toString())
                .contains("only with PACE");
        assertThat(((CheckedDocument) CHECKER.check(holder(Map.of(Column.CAN, "012 345")))).can())
                .hasValue("012345");
        assertThatIllegalArgumentException().isThrownBy(() -> terms(TODAY, JMRTD_APPLET, BOTH, true));
    }

    @Test
    void theDatedRulesRefuseAWholeBatchsChoiceButLetSpecimensHaveBac() {
        LocalDate later = LocalDate.of(2028, 1, 1);
        var older = Optional.of(FaceEncoding.ISO_19794_5);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> checker(terms(TODAY, GENERIC, BAC, false)))
                .withMessageContaining("dated.pace");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> checker(terms(later, GENERIC, BOTH, false)))
                .withMessageContaining("dated.no-bac");
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        checker(new Terms("UTO", later.plusYears(2), GENERIC, PACE, older, LdsVersion.V1_8, true)))
                .withMessageContaining("dated.face-encoding");
        DocumentChecker specimens = checker(terms(later, GENERIC, BAC, true));
        assertThat(specimens.notes()).hasSize(2);
        assertThat(specimens.check(holder(Map.of()))).isInstanceOf(CheckedDocument.class);
    }

    @Test
    void aLaterDateOfIssueBringsItsRulesAndDefaultsAndAnEarlierOneEscapesNone() {
        DocumentChecker both = checker(terms(TODAY, GENERIC, BOTH, false));
        DocumentChecker in2030 = checker(Terms.of("UTO", LocalDate.of(2030, 1, 1)));

        assertThat(errors(both.check(holder(Map.of(Column.DATE_OF_ISSUE, "2028-01-01"))))
                        .toString())
                .contains("dated.no-bac");
        for (Verdict verdict : List.of(
                CHECKER.check(holder(Map.of(Column.DATE_OF_ISSUE, "2030-01-01"))),
                in2030.check(holder(Map.of(Column.DATE_OF_ISSUE, "2029-12-31"))))) {
            assertThat(FaceEncoding.in(files(verdict).get(ElementaryFile.DG2)))
                    .containsExactly(FaceEncoding.ISO_39794_5);
        }
    }

    @Test
    void readyMadeDataGroupsAreKeptAndGetOnlyWhatIsMissing() {
        DocumentFiles bare = readyMade().with(ElementaryFile.DG2, PublicData.bytes("dg2-39794-5/all-fields.bin"));
        DocumentFiles whole = Lds.withCom(Lds.withPace(bare), LdsVersion.V1_7.withUnicode("080000"));

        assertThat(files(CHECKER.check(bare, ""))).isEqualTo(Lds.withCom(Lds.withPace(bare)));
        assertThat(files(CHECKER.check(bare.with(ElementaryFile.DG14, whole.get(ElementaryFile.DG14)), "")))
                .isEqualTo(Lds.withCom(Lds.withPace(bare)));
        var kept = (CheckedDocument) CHECKER.check(whole, "");
        assertThat(kept.files()).isEqualTo(whole);
        assertThat(kept.lds()).isEqualTo(new LdsVersion("0107", "080000"));
        assertThat(kept.documentNumber() + " " + kept.expiry()).isEqualTo("L898902C3 2034-04-15");
    }

    @ParameterizedTest
    @CsvSource({
        "PPUTO,PPFRA,must be UTO",
        "L898902C3,L898902C4,check digit",
        "PPUTO,PXUTO,dated.listed-code",
        "ANNA,Anna,A to Z"
    })
    void aReadyMadeMrzIsHeldToTheRulesAndNeverQuoted(String before, String after, String cause) {
        DocumentFiles files = readyMade();
        byte[] dg1 = new String(files.get(ElementaryFile.DG1), StandardCharsets.ISO_8859_1)
                .replace(before, after)
                .getBytes(StandardCharsets.ISO_8859_1);

        assertThat(errors(CHECKER.check(files.with(ElementaryFile.DG1, dg1), ""))
                        .toString())
                .contains(cause)
                .doesNotContain("ERIKSSON");
    }

    @Test
    void damagedReadyMadeFilesAreRefusedOrKeptAndNeverCrashTheCheck() {
        DocumentFiles good = files(CHECKER.check(readyMade(), ""));
        List<ElementaryFile> present = List.copyOf(good.present());
        var random = new Random(9303);
        for (int round = 0; round < 1500; round++) {
            ElementaryFile file = present.get(random.nextInt(present.size()));
            byte[] bytes = good.get(file);
            bytes[random.nextInt(Math.min(bytes.length, 93))] = (byte) random.nextInt();
            DocumentFiles damaged =
                    good.with(file, random.nextInt(10) == 0 ? Arrays.copyOf(bytes, random.nextInt(8)) : bytes);

            switch (CHECKER.check(damaged, "")) {
                case CheckedDocument kept -> assertThat(kept.files()).isEqualTo(damaged);
                case Verdict.Refused refused -> assertThat(refused.errors()).isNotEmpty();
            }
        }
    }
}
