package org.chancery.icao.trust;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.icao.Utopia.CLASSICAL;
import static org.chancery.icao.Utopia.CLASSICAL_DS;
import static org.chancery.icao.Utopia.NOW;
import static org.chancery.icao.Utopia.POST_QUANTUM;
import static org.chancery.icao.Utopia.POST_QUANTUM_DS;
import static org.chancery.icao.lds.ElementaryFile.DG1;
import static org.chancery.icao.lds.ElementaryFile.DG15;
import static org.chancery.icao.lds.ElementaryFile.DG2;
import static org.chancery.icao.lds.ElementaryFile.DG3;
import static org.chancery.icao.lds.ElementaryFile.SOD;

import java.io.IOException;
import java.time.Instant;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x509.Extension;
import org.chancery.icao.Edits;
import org.chancery.icao.Utopia;
import org.chancery.icao.Utopia.Party;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.DocumentFolder;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.NameParts;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Digest;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PassiveAuthenticationTest {
    private static final PassiveAuthentication BORDER = trusting(CLASSICAL.certificate(), POST_QUANTUM.certificate());
    private static final DocumentFiles PASSPORT = CLASSICAL_DS.passport();

    private static PassiveAuthentication trusting(Certificate... cscas) {
        return new PassiveAuthentication(Anchors.of(List.of(cscas)), List.of());
    }

    private static Authentication check(PassiveAuthentication border, DocumentFiles files) {
        return border.check(files, NOW, Policy.ANY_ALGORITHM);
    }

    private static List<String> refusals(Authentication result) {
        assertThat(result.valid()).isEqualTo(result.reasons().isEmpty());
        return result.steps().stream()
                .filter(step -> !step.outcome().acceptable())
                .map(step -> step.check() + " " + step.outcome())
                .toList();
    }

    /** Edits the SignedData, whose members are version, digests, content, certificates and signers. */
    private static DocumentFiles edited(DocumentFiles files, UnaryOperator<byte[]> change) {
        return files.with(SOD, Edits.edit(files.get(SOD), change, 0, 1, 0));
    }

    private static DocumentFiles reissued(UnaryOperator<byte[]> change) {
        byte[] certificate =
                Edits.signedAgain(change.apply(CLASSICAL_DS.certificate().encoded()), CLASSICAL.key());
        return edited(PASSPORT, data -> Edits.replace(data, certificate, 3, 0));
    }

    @Test
    void aGenuinePassportPassesEveryStep() {
        var border =
                new PassiveAuthentication(Anchors.of(List.of(POST_QUANTUM.certificate())), List.of(POST_QUANTUM.crl()));

        Authentication result = border.check(POST_QUANTUM_DS.passport(), NOW, Policy.POST_QUANTUM);

        assertThat(result.valid()).isTrue();
        assertThat(result.warnings()).isEmpty();
        assertThat(result.steps())
                .extracting(Step::check)
                .hasSameElementsAs(EnumSet.complementOf(EnumSet.of(Check.HYBRID, Check.DEVIATIONS)));
    }

    @ParameterizedTest
    @CsvSource({
        "ML-DSA-65, ML-DSA-44, 13",
        "ECDSA-P256, ECDSA-P256, 1",
        "RSA-PSS-2048, RSA-PKCS1-2048, 1",
        "RSA-PKCS1-2048, RSA-PSS-2048, 1"
    })
    void oneFlippedByteInACertificateOrSignatureFails(String cscaAlgorithm, String signerAlgorithm, int stride) {
        Party csca = Utopia.csca("CSCA Utopia", cscaAlgorithm);
        Party signer = csca.documentSigner(signerAlgorithm);
        DocumentFiles passport = signer.passport();
        PassiveAuthentication border = trusting(csca.certificate());
        byte[] sod = passport.get(SOD);
        List<byte[]> signedData = Edits.members(
                Edits.members(Edits.members(Edits.members(sod).getFirst()).get(1))
                        .getFirst());
        List<byte[]> signerInfo = Edits.members(Edits.members(signedData.get(4)).getFirst());
        var random = new Random(4);

        assertThat(check(border, passport).valid()).isTrue();
        for (byte[] part : List.of(signedData.get(2), signedData.get(3), signerInfo.get(3), signerInfo.get(5))) {
            int start = indexOfContent(part, sod);
            for (int i = start; i < start + part.length - 1; i += stride) {
                int mask = random.nextBoolean() ? 1 << random.nextInt(8) : 1 + random.nextInt(255);
                assertThat(check(border, passport.with(SOD, Edits.flipped(sod, i, mask)))
                                .reasons())
                        .as("byte %d ^ %02x", i, mask)
                        .isNotEmpty();
            }
        }
    }

    private static int indexOfContent(byte[] part, byte[] whole) {
        int start = 0;
        while (!Arrays.equals(part, 0, part.length, whole, start, start + part.length)) {
            start++;
        }
        return start + 1;
    }

    @ParameterizedTest
    @CsvSource({
        "DG1, DG1 does not match",
        "DG2, DG2 does not match",
        "DG14, DG14 does not match",
        "CARD_ACCESS, EF.CardAccess"
    })
    void oneFlippedByteInAFileFailsAndNamesIt(ElementaryFile file, String reason) {
        for (int i = 0; i < PASSPORT.get(file).length; i++) {
            assertThat(check(BORDER, PASSPORT.with(file, Edits.flipped(PASSPORT.get(file), i, 1)))
                            .reasons())
                    .singleElement()
                    .asString()
                    .startsWith(reason);
        }
    }

    @Test
    void onlyDg1AndDg2MustBeBothListedAndPresent() {
        DocumentFiles withFingers = CLASSICAL_DS.issue(Utopia.files("PPUTO").with(DG3, new byte[9]));
        DocumentFiles noPortrait =
                DocumentFiles.empty().with(SOD, PASSPORT.get(SOD)).with(DG1, PASSPORT.get(DG1));

        assertThat(check(BORDER, PASSPORT.with(SOD, withFingers.get(SOD))).valid())
                .isTrue();
        assertThat(check(BORDER, PASSPORT.with(DG15, new byte[9])))
                .matches(Authentication::valid)
                .matches(result ->
                        result.warnings().contains("DG15 is not listed in EF.SOD, so it is not authenticated"));
        assertThat(check(BORDER, noPortrait).reasons()).containsExactly("DG2 is missing");
        assertThat(check(BORDER, edited(PASSPORT, data -> Edits.remove(data, 2, 1, 0, 0, 2, 1)))
                        .reasons())
                .contains("DG2 is not listed in EF.SOD, so it is not authenticated");
        assertThat(check(BORDER, Utopia.files("PPUTO")).reasons()).containsExactly("EF.SOD is missing");
    }

    @Test
    void hashesAloneAreEnoughButLeaveTheStateUnchecked() {
        Authentication result =
                BORDER.check(PASSPORT.get(SOD), PASSPORT.hashes(Digest.SHA_256), NOW, Policy.ANY_ALGORITHM);

        assertThat(result.valid()).isTrue();
        assertThat(result.warnings()).anyMatch(warning -> warning.contains("hash alone"));
        assertThat(BORDER.check(PASSPORT.get(SOD), PASSPORT.hashes(Digest.SHA_512), NOW, Policy.ANY_ALGORITHM)
                        .valid())
                .isFalse();
    }

    @Test
    void aLinkCertificateIsNeverAnIntermediate() {
        Certificate link = CLASSICAL.link(POST_QUANTUM);
        DocumentFiles carrying =
                edited(POST_QUANTUM_DS.passport(), data -> Edits.insertAfter(data, link.encoded(), 3, 0));

        assertThat(refusals(check(trusting(CLASSICAL.certificate()), carrying)))
                .containsExactly("anchor issuer-unknown");
        assertThat(check(trusting(link), carrying).valid()).isTrue();
    }

    @Test
    void neitherANamesakeNorADocumentSignerIsAnAnchor() {
        PassiveAuthentication border =
                trusting(Utopia.csca("CSCA Utopia", "ECDSA-P256").certificate(), CLASSICAL_DS.certificate());

        assertThat(refusals(check(border, PASSPORT))).containsExactly("anchor issuer-unknown");
        assertThat(Anchors.of(List.of(CLASSICAL_DS.certificate())).isEmpty()).isTrue();
    }

    @Test
    void aCscaKeyCannotIssueUnderAnotherName() {
        byte[] name = new NameParts("DE", null, "CSCA").toName().encoded();
        byte[] certificate =
                Edits.signedAgain(Edits.replace(CLASSICAL_DS.certificate().encoded(), name, 0, 3), CLASSICAL.key());
        var signer = new Party(CLASSICAL_DS.key(), CLASSICAL_DS.subject(), Certificate.read(certificate));

        assertThat(refusals(check(BORDER, signer.issue(Utopia.files("PPD<<"))))).containsExactly("anchor failed");
    }

    @ParameterizedTest
    @CsvSource({"PPD<<, issuing-state failed", "PPXOM, issuing-state failed", "IDUTO, document-type failed"})
    void aSignerIsHeldToItsStateAndDocumentTypes(String codeAndState, String refusal) {
        assertThat(refusals(check(BORDER, CLASSICAL_DS.issue(Utopia.files(codeAndState)))))
                .containsExactly(refusal);
    }

    @Test
    void aStatesCscaCannotClaimAnOrganizationsDocuments() {
        Party claimant = Utopia.csca(
                new NameParts("UT", "Specimen", "CSCA"), new Contact("csca@utopia.example", "XPO"), "ECDSA-P256");
        var border = new PassiveAuthentication(Anchors.of(List.of(claimant.certificate())), List.of());

        assertThat(refusals(check(border, claimant.documentSigner("ECDSA-P256").issue(Utopia.files("PPXPO")))))
                .containsExactly("issuing-state failed");
    }

    @Test
    void aSignerIsValidFromItsFirstSecondToItsLast() {
        Instant end = CLASSICAL_DS.certificate().validity().notAfter();

        assertThat(List.of(Utopia.START.minusSeconds(1), Utopia.START, end, end.plusSeconds(1)))
                .map(time -> BORDER.check(PASSPORT, time, Policy.ANY_ALGORITHM).valid())
                .containsExactly(false, true, true, false);
    }

    @Test
    void aCertificateMustEntitleItsKeyToSignDocuments() {
        byte[] listPurpose = Der.sequence(Der.of(IcaoIdentifiers.MASTER_LIST_SIGNER));
        var unknown = new ASN1ObjectIdentifier("2.999.1");

        assertThat(refusals(
                        check(BORDER, reissued(ds -> Edits.with(ds, Extension.keyUsage, true, Edits.hex("03020520"))))))
                .containsExactly("key-usage failed");
        assertThat(refusals(
                        check(BORDER, reissued(ds -> Edits.with(ds, Extension.extendedKeyUsage, true, listPurpose)))))
                .containsExactly("key-usage failed");
        assertThat(refusals(check(BORDER, reissued(ds -> Edits.with(ds, unknown, true, Edits.hex("0500"))))))
                .containsExactly("extensions failed");
        assertThat(check(BORDER, reissued(ds -> Edits.without(ds, Extension.authorityKeyIdentifier)))
                        .valid())
                .isTrue();
    }

    @Test
    void aSignerThatIsNotEmbeddedMayBeSupplied() {
        DocumentFiles bare = edited(PASSPORT, data -> Edits.remove(data, 3));
        var knowing = new PassiveAuthentication(
                Anchors.of(List.of(CLASSICAL.certificate())), List.of(), List.of(CLASSICAL_DS.certificate()));

        assertThat(refusals(check(BORDER, bare))).containsExactly("document-signer issuer-unknown");
        assertThat(check(knowing, bare).valid()).isTrue();
    }

    @Test
    void theHabitsOfRealChipsAreTolerated() {
        DocumentFiles reordered = edited(
                PASSPORT,
                data -> Edits.edit(
                        data, name -> Der.sequence(Edits.members(name).reversed()), 4, 0, 1, 0));
        byte[] padded = Arrays.copyOf(PASSPORT.get(SOD), 4000);

        assertThat(check(BORDER, reordered).valid()).isTrue();
        assertThat(check(BORDER, PASSPORT.with(SOD, padded)).valid()).isTrue();
    }

    @Test
    void anUnsignedOrUnsupportedSecurityObjectIsNotValid() {
        byte[] unknown = Der.sequence(Der.of(new ASN1ObjectIdentifier("2.999.1")));

        assertThat(refusals(check(BORDER, edited(PASSPORT, data -> Edits.remove(data, 4, 0)))))
                .containsExactly("signature failed");
        assertThat(refusals(check(BORDER, edited(PASSPORT, data -> Edits.replace(data, unknown, 4, 0, 4)))))
                .containsExactly("signature algorithm-unsupported");
    }

    @Test
    void theContentTypeMustBeTheSignedOne() {
        byte[] otherType = Der.of(new ASN1ObjectIdentifier("1.3.27.1.1.1"));

        assertThat(check(BORDER, edited(PASSPORT, data -> Edits.replace(data, otherType, 2, 0)))
                        .reasons())
                .singleElement()
                .asString()
                .contains("signed content type");
    }

    @Test
    void thePostQuantumPolicyNeedsBothSignatures() {
        assertThat(List.of(
                        CLASSICAL_DS, CLASSICAL.documentSigner("ML-DSA-44"), POST_QUANTUM.documentSigner("ECDSA-P256")))
                .allSatisfy(signer -> assertThat(refusals(BORDER.check(signer.passport(), NOW, Policy.POST_QUANTUM)))
                        .containsExactly("policy failed"));
    }

    @Test
    void theSpecimenSetsGiveTheirRecordedResults() throws IOException {
        PassiveAuthentication border = trusting(Certificate.read(PublicData.bytes("sod/etsi-2011/csca.cer")));
        DocumentFiles older = DocumentFolder.read(PublicData.path("sod/bsi-2008"));
        DocumentFiles etsi = DocumentFiles.empty()
                .with(SOD, PublicData.bytes("sod/etsi-2011/EF.SOD.bin"))
                .with(DG1, older.get(DG1))
                .with(DG2, older.get(DG2));
        DocumentFiles bsi = DocumentFolder.read(PublicData.path("sod/bsi-tr03105-5"));
        Instant issued = SecurityObject.read(bsi.get(SOD))
                .signedData()
                .signerCertificate()
                .orElseThrow()
                .validity()
                .notBefore();

        assertThat(border.check(etsi, Instant.parse("2012-01-01T00:00:00Z"), Policy.ANY_ALGORITHM)
                        .reasons())
                .isEmpty();
        Authentication result = border.check(bsi, issued, Policy.ANY_ALGORITHM);
        assertThat(refusals(result)).containsExactly("anchor issuer-unknown");
        assertThat(result.warnings()).anyMatch(warning -> warning.startsWith("DG15 is not listed"));
    }
}
