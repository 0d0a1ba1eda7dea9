package org.chancery.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.chancery.client.BatchFormat.DATA_GROUPS;
import static org.chancery.client.BatchFormat.HASHES;
import static org.chancery.client.BatchFormat.HOLDERS;
import static org.chancery.client.BatchFormat.ZIP;
import static org.chancery.client.BatchOptions.DEFAULTS;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.refusal;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.chancery.client.BatchIntake;
import org.chancery.client.Batches;
import org.chancery.client.ProblemException;
import org.chancery.client.ProblemException.Fault;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.FaceEncoding;
import org.chancery.intake.CheckedDocument;
import org.chancery.intake.DocumentChecker;
import org.chancery.intake.Signers;
import org.chancery.intake.Specimens;
import org.chancery.intake.Terms;
import org.chancery.keys.Digest;
import org.chancery.service.batch.PersonalData;
import org.junit.jupiter.api.Test;

class IntakeTest {
    private static final Office OFFICE = Office.shared();
    private static final Works WORKS = OFFICE.facilitySigningWith("ECDSA-P256");
    private static final BatchIntake INTAKE = WORKS.client().batches().intake();
    private static final byte[] PORTRAIT = Works.holder("Specimen").portrait();
    private static final byte[] DG13 = HexFormat.of().parseHex("6d03fffe00");

    private static String row(String number, String surname, String sex) {
        return "%s;%s;Anna;UTO;25.12.1990;%s;%s;p.jpg;;\r\n"
                .formatted(number, surname, sex, LocalDate.now(OFFICE.clock).plusYears(5));
    }

    private static String goodRow() {
        return row(Office.unique("Z"), "Müster", "F");
    }

    /** The first row is the third of the sheet. */
    private static InputStream zip(String rows) {
        String header =
                "Document Number;Surname;Given Names;Nationality;Date of Birth;Sex;Date of Expiry;Portrait;CAN;DG13";
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var entry : Map.of(
                            "week/export.csv",
                            ("Passports\r\n" + header + "\r\n" + rows).getBytes(UTF_8),
                            "week/p.jpg",
                            PORTRAIT,
                            "week/large.jpg",
                            Arrays.copyOf(PORTRAIT, 3_000_000),
                            "week/dg13.bin",
                            DG13)
                    .entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new ByteArrayInputStream(bytes.toByteArray());
    }

    private static List<String> errors(UUID report) throws IOException {
        var csv = new ByteArrayOutputStream();
        INTAKE.errors(report, csv);
        return csv.toString(UTF_8).lines().toList();
    }

    @Test
    void aZipBecomesSignedDocumentsWithTheSendersChoices() {
        var options = DEFAULTS.lds("1.7").faceEncoding("39794-5").access("both").priority("urgent");

        Batches.Batch batch = INTAKE.submit(ZIP, zip(goodRow().replace(";;", ";012345;dg13.bin")), options);

        Batches.Result result = WORKS.results(batch, true).getFirst();
        DocumentFiles files = DocumentFiles.named(result.files());
        SecurityObject sod = SecurityObject.read(result.document().sod());
        assertThat(sod.version()).isZero();
        assertThat(sod.dataGroups()).containsExactly(1, 2, 11, 13, 14);
        assertThat(sod.hash(13).orElseThrow()).isEqualTo(Digest.SHA_256.hash(DG13));
        assertThat(FaceEncoding.in(files.get(ElementaryFile.DG2))).containsExactly(FaceEncoding.ISO_39794_5);
        assertThat(batch.priority() + " " + batch.chip()).isEqualTo("urgent generic");
        UUID document = result.document().id();
        PersonalData.Held held =
                OFFICE.service.part(PersonalData.class).held(List.of(document)).get(document);
        assertThat(tuple(held.can(), held.access())).isEqualTo(tuple("012345", ChipAccess.BOTH));
    }

    @Test
    void everyErrorComesAtOnceByRowAndColumnAndAsCsvForItsOwnFacilityAlone() throws IOException {
        String issued = WORKS.sign(Works.hashed()).documentNumber();
        String rows = goodRow()
                + row(issued, "Specimen", "W").replace("p.jpg", "large.jpg")
                + goodRow().replaceFirst("\\d{4}-", "2060-").replace("p.jpg", "absent.jpg")
                + row("1.23E+08", "Specimen", "F").repeat(1100);
        long before = OFFICE.count("documents");

        ProblemException refused = refusal(422, "1105 errors", () -> INTAKE.submit(ZIP, zip(rows), DEFAULTS));

        assertThat(refused.errors())
                .hasSize(1000)
                .extracting(Fault::row, Fault::field)
                .startsWith(
                        tuple(4, "document_number"),
                        tuple(4, "sex"),
                        tuple(4, "portrait"),
                        tuple(5, "date_of_expiry"),
                        tuple(5, "portrait"));
        assertThat(refused.getMessage()).contains("issued before", "fit on the chip generic", "certificate covers");
        UUID report = BatchIntake.reportOf(refused).orElseThrow();
        assertThat(errors(report)).hasSize(1106).last().asString().startsWith("1105,document_number,");
        assertThat(OFFICE.count("documents")).isEqualTo(before);
        assertThat(OFFICE.http(OFFICE.facility().token)
                        .get(refused.instance().orElseThrow())
                        .status())
                .isEqualTo(404);
    }

    @Test
    void badRowsAreSkippedOnlyWhenAskedAndOnlyWhereTheRestIsCertain() throws IOException {
        String issued = WORKS.sign(Works.hashed()).documentNumber();
        String last = goodRow();
        String rows = row(issued, "Specimen", "F") + goodRow() + row(Office.unique("Z"), "Specimen", "W") + last;
        var skip = DEFAULTS.badRows("skip");

        refusal(422, "cannot be skipped", () -> INTAKE.submit(ZIP, zip(rows + "\"" + goodRow() + goodRow()), skip));
        Batches.Batch batch = INTAKE.submit(ZIP, zip(rows), skip);

        assertThat(tuple(batch.documents(), batch.skipped())).isEqualTo(tuple(2, 2));
        assertThat(last)
                .startsWith(WORKS.results(batch, false).get(1).document().documentNumber() + ";");
        assertThat(errors(batch.id())).map(line -> line.split(",", -1)[0]).endsWith("3", "5");
        refusal(422, "no good row", () -> INTAKE.submit(ZIP, zip(rows), skip));
    }

    @Test
    void aCheckSaysWhatWouldHappenAndUsesUpNoNumber() throws IOException {
        String good = IntStream.range(0, 25).mapToObj(_ -> goodRow()).collect(Collectors.joining());

        BatchIntake.Preview preview = INTAKE.check(ZIP, zip(good + row("A1", "Specimen", "W")), DEFAULTS);

        assertThat(tuple(preview.acceptable(), preview.documents(), preview.errorCount()))
                .isEqualTo(tuple(false, 25, 1));
        assertThat(preview.samples()).hasSize(20);
        assertThat(preview.samples().getFirst().mrz().getFirst()).startsWith("PPUTOMUESTER<<ANNA<");
        assertThat(errors(preview.id())).hasSize(2);
        assertThat(INTAKE.check(ZIP, zip(good), DEFAULTS).acceptable()).isTrue();
        assertThat(INTAKE.submit(ZIP, zip(good), DEFAULTS).documents()).isEqualTo(25);
    }

    @Test
    void readyMadeDataGroupsAreSignedAsTheyCame() {
        LocalDate today = LocalDate.now(OFFICE.clock);
        var own = (CheckedDocument) new DocumentChecker(Terms.of("UTO", today), Signers.assuming(0))
                .check(new Specimens("READY", 1, "UTO", today)
                        .holders()
                        .findFirst()
                        .orElseThrow());
        var line = new BatchIntake.ReadyMade(own.files().byName(), null);

        Batches.Result result = WORKS.results(
                        INTAKE.submit(DATA_GROUPS, List.of(line).iterator(), DEFAULTS), true)
                .getFirst();

        assertThat(DocumentFiles.named(result.files())).isEqualTo(own.files());
        assertThat(result.document().documentNumber()).isEqualTo("READY0001");
        refusal(
                422,
                "issued before",
                () -> INTAKE.submit(DATA_GROUPS, List.of(line).iterator(), DEFAULTS));
    }

    @Test
    void aBatchThatItsChipCannotHoldIsRefusedBeforeAnySignature() {
        Works works = OFFICE.facilitySigningWith("SLH-DSA-SHA2-192f");
        BatchIntake intake = works.client().batches().intake();
        OFFICE.requester.batches().intake().setChip(works.name, "jmrtd-applet");

        refusal(422, "more than the chip's largest file of 32,767", () -> intake.submit(ZIP, zip(goodRow()), DEFAULTS));
        refusal(
                422,
                "cannot hold this document: EF.SOD has",
                () -> intake.submit(HASHES, Works.hashed(1).iterator(), DEFAULTS));

        assertThat(works.signers().getFirst().used()).isZero();
        assertThat(works.client().batches().list()).isEmpty();
        Batches.Batch batch = intake.submit(ZIP, zip(goodRow()), DEFAULTS.chip("generic,capacity=80000"));
        assertThat(batch.chip()).startsWith("generic,capacity=80000");
        assertThat(works.results(batch, false).getFirst().document().sod()).hasSizeGreaterThan(32_767);
    }

    @Test
    void aNulInAMisspeltTitleIsAnErrorOfTheHeader() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("export.csv"));
            zip.write("\uFEFFdocument_number,surnam\0,given_names\nZ1,Specimen,Anna\n".getBytes(UTF_8));
        }

        refusal(
                422,
                "nothing of it was stored",
                () -> INTAKE.submit(ZIP, new ByteArrayInputStream(bytes.toByteArray()), DEFAULTS));
    }

    @Test
    void anOptionThatIsMisspeltOrWouldDoNothingIsRefused() {
        Http sender = OFFICE.http(WORKS.token);

        assertThat(sender.send("POST", "/api/v1/batches/zip?badRows=skip", "application/zip", "")
                        .text())
                .contains("badRows: is not an option");
        assertThat(sender.send("POST", "/api/v1/batches/zip", "application/zip", "a,b")
                        .text())
                .contains("422", "not a ZIP");
        invalid("chip", "known by name", () -> INTAKE.submit(ZIP, zip(goodRow()), DEFAULTS.chip("acme")));
        invalid(
                "access",
                "only bac",
                () -> INTAKE.submit(
                        ZIP, zip(goodRow()), DEFAULTS.chip("jmrtd-applet").access("pace")));
        invalid(
                "lds",
                "not for hashes",
                () -> INTAKE.submit(HASHES, Works.hashed(1).iterator(), DEFAULTS.lds("1.7")));
    }

    @Test
    void noNameOrCanIsStoredInTheClearWhereverTheSenderPutsIt() throws IOException {
        String rows = row(Office.unique("Z"), "Specimenhidden", "F").replace(";;", ";908172;")
                + row("Specimenhidden", "Specimenhidden 2", "Specimenhidden").replace("p.jpg", "Specimenhidden.jpg");
        String lines = "{\"Specimenhidden\":1}\n{\"dataGroups\":{\"Specimenhidden\":1}}\n";

        Batches.Batch batch = INTAKE.submit(ZIP, zip(rows), DEFAULTS.badRows("skip"));
        INTAKE.check(HOLDERS, new ByteArrayInputStream(lines.getBytes(UTF_8)), DEFAULTS);

        assertThat(WORKS.results(batch, true).getFirst().files().get("DG11.bin"))
                .asString(UTF_8)
                .contains("Specimenhidden");
        assertThat(errors(batch.id())).hasSize(5);
        assertThat(Dump.of(OFFICE)).doesNotContainIgnoringCase("specimenhidden");
        assertThat(OFFICE.count("personal_data where position('908172'::bytea in encrypted) > 0"))
                .isZero();
        OFFICE.sql()
                .sql("update batch_errors set field = 'Specimenhidden' where check_id = ?")
                .param(batch.id())
                .update();
        assertThat(Dump.of(OFFICE)).as("a planted name").containsIgnoringCase("specimenhidden");
        OFFICE.sql()
                .sql("delete from batch_errors where check_id = ?")
                .param(batch.id())
                .update();
    }
}
