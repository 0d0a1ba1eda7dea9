package org.chancery.icao.signing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.chancery.icao.Utopia.CLASSICAL;
import static org.chancery.icao.Utopia.CLASSICAL_DS;
import static org.chancery.icao.Utopia.POST_QUANTUM;
import static org.chancery.icao.Utopia.POST_QUANTUM_DS;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bouncycastle.asn1.cms.CMSAttributes;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.GeneralNames;
import org.bouncycastle.cert.X509CRLHolder;
import org.chancery.icao.Edits;
import org.chancery.icao.Utopia;
import org.chancery.icao.Utopia.Party;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.cms.Signer;
import org.chancery.icao.lint.FileLint;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.CertificateRequest;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.icao.x509.Name;
import org.chancery.keys.Digest;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IssuingTest {
    @Test
    void aClassicalPkiHasNoFindingAtAll() {
        Party listSigner = CLASSICAL.listSigner("RSA-PSS-2048");

        assertThat(List.of(
                        CLASSICAL.certificate().encoded(),
                        CLASSICAL.link(Utopia.csca("CSCA Utopia", "ECDSA-P384")).encoded(),
                        CLASSICAL_DS.certificate().encoded(),
                        listSigner.certificate().encoded(),
                        CLASSICAL.crl().encoded(),
                        listSigner
                                .masterList(CLASSICAL, List.of(CLASSICAL.certificate()))
                                .encoded(),
                        CLASSICAL_DS.securityObject(Utopia.files("PPUTO")).encoded()))
                .map(FileLint::of)
                .allSatisfy(lint -> assertThat(lint.findings()).isEmpty())
                .map(FileLint::profile)
                .containsExactly(
                        "CSCA root certificate",
                        "CSCA link certificate",
                        "Document Signer certificate",
                        "master list signer certificate",
                        "CRL",
                        "master list",
                        "EF.SOD");
    }

    @Test
    void aDocumentSignerCertificateSaysWhatItWasGiven() {
        Certificate signer = CLASSICAL_DS.certificate();

        assertThat(signer.subject()).hasToString("C=UT, O=Specimen, CN=Document Signer");
        assertThat(signer.validity()).isEqualTo(Utopia.months(123));
        assertThat(signer.keyUsagePeriod()).contains(Utopia.months(3));
        assertThat(signer.stateCode()).contains("UTO");
        assertThat(signer.distributionPoints()).containsExactly("https://pki.utopia.example/csca.crl");
        assertThat(signer.authorityKeyIdentifier())
                .contains(CLASSICAL.certificate().keyIdentifier());
        assertThat(signer.serial().toByteArray()).hasSize(16);
        assertThat(signer.extension(IcaoIdentifiers.DOCUMENT_TYPE).orElseThrow())
                .isEqualTo(Edits.hex("30080201003103130150"));
    }

    @Test
    void aLinkHasNameChangeOnlyIfTheNameChanges() {
        Certificate renamed = CLASSICAL.link(POST_QUANTUM);
        Certificate same = CLASSICAL.link(Utopia.csca("CSCA Utopia", "ECDSA-P256"));

        assertThat(renamed.extension(IcaoIdentifiers.NAME_CHANGE)).isPresent();
        assertThat(renamed.keyIdentifier()).isEqualTo(POST_QUANTUM.certificate().keyIdentifier());
        assertThat(same.extension(IcaoIdentifiers.NAME_CHANGE)).isEmpty();
        assertThat(same.kind()).isEqualTo(CertificateKind.LINK);
    }

    @Test
    void theIssuersNameAndKeyIdentifierAreCarriedOnByteForByte() {
        byte[] name = Der.of(new X500Name("CN=#1306556e6c696b65,C=UT"));
        byte[] root = Edits.replace(CLASSICAL.certificate().encoded(), name, 0, 5);
        root = Edits.with(root, Extension.subjectKeyIdentifier, false, Edits.hex("0403010203"));
        var adopted = new Party(CLASSICAL.key(), CLASSICAL.subject(), Certificate.read(root));

        Certificate signer = adopted.documentSigner("ECDSA-P256").certificate();
        Crl crl = adopted.crl();

        assertThat(signer.issuer().encoded())
                .isEqualTo(name)
                .isEqualTo(crl.issuer().encoded());
        assertThat(signer.authorityKeyIdentifier())
                .contains(new KeyIdentifier("010203"))
                .isEqualTo(crl.authorityKeyIdentifier());
    }

    @Test
    void timesFrom2050AreGeneralized() {
        Certificate root =
                CLASSICAL.sign(Csca.root(CLASSICAL.subject(), CLASSICAL.key().algorithm(), Utopia.terms(276, 48)));

        assertThat(new String(root.encoded(), StandardCharsets.ISO_8859_1))
                .contains("\027\015270101000000Z\030\01720500101000000Z");
    }

    @Test
    void aMasterListKeepsEachRealMemberOnceAndByteForByte() {
        var members = new ArrayList<>(MasterList.read(PublicData.bytes("masterlists/de-2026-05-28.ml"))
                .certificates());
        members.addAll(List.of(POST_QUANTUM.certificate(), POST_QUANTUM.certificate()));

        MasterList list = POST_QUANTUM.listSigner("ML-DSA-65").masterList(POST_QUANTUM, members);

        assertThat(list.certificates()).hasSize(589);
        assertThat(Set.copyOf(list.certificates())).isEqualTo(Set.copyOf(members));
        assertThat(list.signedData().signers().getFirst().signingTime()).contains(Utopia.NOW);
    }

    @Test
    void aPostQuantumSecurityObjectFollowsRfc9882AndHoldsItsCertificateInOnePiece() {
        SecurityObject sod = POST_QUANTUM_DS.securityObject(Utopia.files("PPUTO"));
        Signer signer = sod.signedData().signers().getFirst();

        assertThat(sod.hashAlgorithm()).isEqualTo(Digest.SHA_256.identifier());
        assertThat(signer.digestAlgorithm()).isEqualTo(Digest.SHA_512.identifier());
        assertThat(signer.signedAttributeTypes())
                .containsExactlyInAnyOrder(
                        CMSAttributes.contentType, CMSAttributes.messageDigest, CMSAttributes.cmsAlgorithmProtect);
        assertThat(sod.encoded()).containsSequence(POST_QUANTUM_DS.certificate().encoded());
        assertThat(signer.certificate()).containsSame(POST_QUANTUM_DS.certificate());
    }

    @Test
    void onlyADocumentSignerSignsDocuments() {
        assertThatExceptionOfType(LintFailure.class)
                .isThrownBy(CLASSICAL::passport)
                .withMessageContaining("sod.signer-kind");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SHA_256 | 3  | 32 | DG2 is missing
            SHA_256 | 17 | 32 | There is no DG17
            SHA_256 | 0  | 32 | There is no DG0
            SHA_256 | 2  | 31 | The hash of DG2 has 31 bytes, but a SHA-256 hash has 32
            SHA_1   | 2  | 20 | does not admit SHA-1
            """)
    void unfitHashesAreRefused(Digest digest, int number, int length, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        new DataGroupHashes(digest, Map.of(1, new byte[digest.length()], number, new byte[length])))
                .withMessageContaining(message);
    }

    @Test
    void aRequestWithAWrongSignatureIsRefused() {
        byte[] request = POST_QUANTUM_DS
                .sign(POST_QUANTUM_DS.subject().request(POST_QUANTUM_DS.key().algorithm()))
                .encoded();
        var damaged = CertificateRequest.read(Edits.flipped(request, request.length - 200, 1));

        assertThat(Subject.requesting(CertificateRequest.read(request), Utopia.CONTACT))
                .isEqualTo(POST_QUANTUM_DS.subject());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Subject.requesting(damaged, Utopia.CONTACT))
                .withMessageContaining("does not prove possession");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pki@utopia.example", "pki.utopia.example", "https://utopia.example/pki"})
    void anyStateMayGiveAnyKindOfContact(String address) {
        var name = new NameParts("DE", "Bundesdruckerei für Muster", "Unit", "CSCA Muster", "001");

        Certificate root =
                Utopia.csca(name, new Contact(address, "D<<"), "ECDSA-P256").certificate();

        assertThat(root.stateCode()).contains("D");
        assertThat(root.subject())
                .hasToString("C=DE, O=Bundesdruckerei für Muster, OU=Unit, SERIALNUMBER=001, CN=CSCA Muster");
        assertThat(FileLint.of(root.encoded()).findings()).isEmpty();
    }

    @Test
    void unfitNamesAndContactsAreRefusedWithTheReason() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new NameParts("ut", null, "A"))
                .withMessageContaining("country");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new NameParts("UT", null, " "))
                .withMessageContaining("common name");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new NameParts("UT", "O".repeat(65), "A"))
                .withMessageContaining("organization");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new NameParts("UT", null, "A\n"))
                .withMessageContaining("not text");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new NameParts("UT", null, null, "A", "#1"))
                .withMessageContaining("serial number");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Contact("the office", "UTO"))
                .withMessageContaining("contact");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Contact("a@b.example", "uto"))
                .withMessageContaining("state code");
    }

    @Test
    void aDeviationListSignerIsNoOtherKindOfSigner() {
        Utopia.Party csca = Utopia.CLASSICAL;
        Checked<Certificate> checked = csca.csca()
                .deviationListSigner(Utopia.CLASSICAL_DS.subject(), Utopia.terms(24, 12))
                .check();

        assertThat(checked.findings()).isEmpty();
        assertThat(checked.sign(csca.key()).value().kind()).isEqualTo(CertificateKind.DEVIATION_LIST_SIGNER);
    }

    @Test
    void aCrlListsFormerNamesOnlyIfThereAreAny() throws IOException {
        Utopia.Party csca = Utopia.CLASSICAL;
        Name former = Utopia.POST_QUANTUM.subject().name();
        Crl crl = csca.sign(csca.csca().crl(BigInteger.TWO, Utopia.START, Utopia.NOW, List.of(), List.of(former)));

        var names = GeneralNames.fromExtensions(
                new X509CRLHolder(crl.encoded()).getExtensions(), Extension.issuerAlternativeName);
        assertThat(List.of(names.getNames()))
                .map(name -> Der.of(name.getName()))
                .containsExactly(former.encoded());
        assertThat(new X509CRLHolder(csca.crl().encoded()).getExtension(Extension.issuerAlternativeName))
                .isNull();
    }
}
