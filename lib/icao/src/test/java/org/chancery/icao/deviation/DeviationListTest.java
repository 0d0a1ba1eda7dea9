package org.chancery.icao.deviation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.chancery.icao.Utopia.CLASSICAL;
import static org.chancery.icao.Utopia.CLASSICAL_DS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.chancery.icao.Edits;
import org.chancery.icao.Utopia;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.cms.SignerId;
import org.chancery.icao.lint.FileLint;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.NameParts;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Interval;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.keys.Digest;
import org.chancery.testkit.OpenSsl;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DeviationListTest {
    private static final Utopia.Party SIGNER = CLASSICAL.deviationListSigner("ECDSA-P256");
    private static final Certificate DS = CLASSICAL_DS.certificate();
    private static final Certificate OTHER_DS =
            CLASSICAL.documentSigner("ECDSA-P256").certificate();
    private static final Description WRONG_HASH = Description.of(DeviationType.DG_HASH_WRONG, "dg2", "Hashed twice");
    private static final DocumentFacts PASSPORT =
            new DocumentFacts(Optional.of("PP"), Optional.of("L898902C"), Optional.empty());

    private static DeviationList listOf(AffectedDocuments documents) {
        return SIGNER.deviationList(CLASSICAL, List.of(new Deviation(documents, List.of(WRONG_HASH))));
    }

    private static AffectedDocuments documents(
            @Nullable String code,
            @Nullable DsReference signer,
            @Nullable Interval issued,
            @Nullable Set<String> numbers) {
        return new AffectedDocuments(
                Optional.ofNullable(code),
                Optional.ofNullable(signer),
                Optional.ofNullable(issued),
                Optional.ofNullable(numbers));
    }

    /** Empty if it does not apply, and else whether that is certain. */
    private static List<Boolean> answers(AffectedDocuments documents, Certificate ds, DocumentFacts facts) {
        return listOf(documents).applyingTo(ds, facts).stream()
                .map(Deviation.Match::certain)
                .toList();
    }

    static List<DsReference> references() {
        return List.of(
                DsReference.to(DS),
                new DsReference.ById(new SignerId.SubjectKey(DS.keyIdentifier())),
                new DsReference.ByDigest(Optional.of(Digest.SHA_256), DS.fingerprint()));
    }

    @ParameterizedTest
    @MethodSource("references")
    void aDeviationByDsCoversThatSignersDocumentsAndNoOthers(DsReference reference) {
        AffectedDocuments documents = documents(null, reference, null, null);

        assertThat(answers(documents, DS, DocumentFacts.UNKNOWN)).containsExactly(true);
        assertThat(answers(documents, OTHER_DS, PASSPORT)).isEmpty();
    }

    @Test
    void aDocumentMustMeetEverySelector() {
        Set<String> numbers = Set.of("L898902C<", "X1");

        assertThat(answers(documents("P", DsReference.to(DS), null, numbers), DS, PASSPORT))
                .containsExactly(true);
        assertThat(answers(documents("PD", DsReference.to(DS), null, numbers), DS, PASSPORT))
                .isEmpty();
        assertThat(answers(documents("PP", null, null, Set.of("X1")), DS, PASSPORT))
                .isEmpty();
        assertThat(answers(documents(null, null, null, numbers), DS, DocumentFacts.UNKNOWN))
                .containsExactly(false);
    }

    @Test
    void withoutADateOfIssueTheSignersKeyUsagePeriodStandsIn() {
        var later = new Interval(Utopia.months(4).notAfter(), Utopia.months(5).notAfter());
        AffectedDocuments january = documents(null, null, Utopia.months(1), null);

        assertThat(answers(documents(null, null, Utopia.months(3), null), DS, PASSPORT))
                .containsExactly(true);
        assertThat(answers(documents(null, null, later, null), DS, PASSPORT)).isEmpty();
        assertThat(answers(january, DS, PASSPORT)).containsExactly(false);
        assertThat(answers(january, DS, issuedOn("2027-02-01"))).containsExactly(true);
        assertThat(answers(january, DS, issuedOn("2027-02-02"))).isEmpty();
    }

    private static DocumentFacts issuedOn(String day) {
        return new DocumentFacts(Optional.empty(), Optional.empty(), Optional.of(LocalDate.parse(day)));
    }

    @Test
    void aStatesListSaysNothingOfAnotherStatesDocuments() {
        Certificate german = Utopia.csca(
                        new NameParts("DE", "Specimen", "CSCA"), new Contact("csca@de.example", "D"), "ECDSA-P256")
                .documentSigner("ECDSA-P256")
                .certificate();

        assertThat(answers(documents("P", null, null, null), german, PASSPORT)).isEmpty();
    }

    @Test
    void theContentIsWhatOpenSslMakesOfTheStandardsModule(@TempDir Path folder) throws IOException {
        var key = new DsReference.ById(new SignerId.SubjectKey(new KeyIdentifier("0102")));
        DeviationList list = listOf(documents("P", key, Utopia.months(1), Set.of("B2", "A1")));
        Path module = Files.writeString(folder.resolve("module"), """
                asn1 = SEQUENCE:list
                [list]
                version = INTEGER:0
                deviations = SET:deviations
                [deviations]
                one = SEQUENCE:deviation
                [deviation]
                documents = SEQUENCE:documents
                descriptions = SET:descriptions
                [documents]
                code = "IMPLICIT:0,PRINTABLESTRING:P "
                signer = IMPLICIT:2,FORMAT:HEX,OCTETSTRING:0102
                issued = IMPLICIT:4,SEQUENCE:period
                numbers = IMPLICIT:5,SET:numbers
                [period]
                first = GENERALIZEDTIME:20270101000000Z
                last = GENERALIZEDTIME:20270201000000Z
                [numbers]
                b = PRINTABLESTRING:B2
                a = PRINTABLESTRING:A1
                [descriptions]
                one = SEQUENCE:description
                [description]
                text = PRINTABLESTRING:Hashed twice
                type = OID:2.23.136.1.1.7.2.2
                part = EXPLICIT:0,INTEGER:2
                """);
        Path expected = folder.resolve("expected");
        Path content = folder.resolve("content");
        Path signed = Files.write(folder.resolve("list"), list.encoded());

        OpenSsl.run("asn1parse", "-genconf", module, "-noout", "-out", expected).succeeded();
        OpenSsl.run("cms", "-verify", "-noverify", "-inform", "DER", "-in", signed, "-out", content)
                .succeeded();

        assertThat(content).hasSameBinaryContentAs(expected);
        assertThat(FileLint.of(list.encoded()).findings()).isEmpty();
    }

    @Test
    void whateverIsWrittenReadsBackTheSame() {
        var random = new Random(9303);
        List<Description> descriptions = List.of(
                WRONG_HASH,
                Description.of(DeviationType.DS_ENCODING, "2.5.29.15", null),
                Description.of(DeviationType.CSCA_ENCODING, "validity", null),
                Description.of(DeviationType.DG_MALFORMED, "EF.COM", null),
                Description.of(DeviationType.MRZ_WRONG_CHECK_DIGIT, "dateOfBirth", "Off by one"),
                Description.of(DeviationType.CHIP, null, null));
        var deviations = new HashSet<Deviation>();
        for (int i = 0; i < 200; i++) {
            AffectedDocuments documents = documents(
                    random.nextBoolean() ? null : List.of("P", "PD").get(random.nextInt(2)),
                    random.nextBoolean() ? null : references().get(random.nextInt(3)),
                    random.nextBoolean() ? null : Utopia.months(random.nextInt(400)),
                    random.nextBoolean() ? null : Set.of("A" + random.nextInt(1000), "B" + i));
            deviations.add(new Deviation(documents, List.of(descriptions.get(random.nextInt(descriptions.size())))));
        }

        assertThat(SIGNER.deviationList(CLASSICAL, List.copyOf(deviations)).deviations())
                .hasSameElementsAs(deviations);
    }

    @Test
    void aDamagedListIsReadOrRefusedAndNeverCrashesItsReader() {
        byte[] list = listOf(documents("P", DsReference.to(DS), Utopia.months(1), Set.of("A1")))
                .encoded();
        var random = new Random(12);
        int refused = 0;
        for (int i = 0; i < 1500; i++) {
            try {
                DeviationList.read(Edits.flipped(list, random.nextInt(300), 1 << random.nextInt(8)))
                        .applyingTo(DS, PASSPORT);
            } catch (MalformedException e) {
                refused++;
            }
        }

        assertThat(refused).isBetween(1, 1499);
    }

    @Test
    void aPartMustBeOneThatTheTypeCanName() {
        assertThatThrownBy(() -> Description.of(DeviationType.DG_HASH_WRONG, "DG17", null))
                .hasMessageContaining("DG16, EF.SOD");
        assertThatThrownBy(() -> Description.of(DeviationType.CHIP, "DG1", null))
                .hasMessageContaining("names no part");
    }
}
