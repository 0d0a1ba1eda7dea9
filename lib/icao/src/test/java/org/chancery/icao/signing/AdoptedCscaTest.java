package org.chancery.icao.signing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.chancery.icao.Utopia.CLASSICAL;
import static org.chancery.icao.Utopia.CONTACT;
import static org.chancery.icao.Utopia.NOW;
import static org.chancery.icao.Utopia.START;
import static org.chancery.icao.Utopia.terms;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.bouncycastle.asn1.sec.SECObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.bouncycastle.util.Arrays;
import org.chancery.icao.Edits;
import org.chancery.icao.Utopia;
import org.chancery.icao.Utopia.Party;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.lint.Finding;
import org.chancery.icao.lint.Lint;
import org.chancery.icao.lint.Severity;
import org.chancery.icao.trust.Anchors;
import org.chancery.icao.trust.Authentication;
import org.chancery.icao.trust.Outcome;
import org.chancery.icao.trust.PassiveAuthentication;
import org.chancery.icao.trust.Policy;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.Interval;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.SigningKey;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultFile;
import org.chancery.testkit.ForeignCsca;
import org.chancery.testkit.OpenSsl;
import org.chancery.testkit.PublicData;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Issuing under certificates that Chancery did not make. */
class AdoptedCscaTest {
    private static final Set<String> LOWER_CASE = Set.of("name.country");
    private static final SigningKey KEY = Utopia.key("ECDSA-P256");
    private static final Subject SIGNER =
            new Subject(new NameParts("UT", null, "DS").toName(), CONTACT, KEY.publicKey());
    private static final List<String> PASSPORTS = List.of("P");

    @TempDir
    static Path folder;

    static ForeignCsca old;
    static Certificate root;

    @BeforeAll
    static void make() throws IOException {
        old = ForeignCsca.make(folder, "ut", START);
        root = Certificate.read(Files.readAllBytes(old.certificate()));
    }

    @Test
    void anOpenSslCscaGoesOnUnderOneWaiver() throws IOException {
        Algorithm algorithm = Algorithms.named("RSA-PKCS1-3072");
        var csca = new Csca(root, algorithm);
        Crl last = Crl.read(Files.readAllBytes(old.crl()));
        assertThat(last.number()).contains(ForeignCsca.CRL_NUMBER);
        assertThat(last.entry(Certificate.read(Files.readAllBytes(old.revokedSigner()))
                        .serial()))
                .isPresent();
        old.putCscaKeyOn(Tokens.classical());

        try (Vault vault = VaultFile.read(Tokens.classical()).open()) {
            SigningKey key = vault.find(
                            vault.locate(root.publicKey()).orElseThrow().id(), algorithm, root.publicKey())
                    .orElseThrow();
            Certificate signer = waived(csca.documentSigner(SIGNER, terms(123, 3), PASSPORTS), key);
            Certificate link = waived(csca.link(Utopia.POST_QUANTUM.subject(), terms(120, 48)), key);
            Crl crl = waived(csca.crl(BigInteger.valueOf(42), START, NOW.plusSeconds(1), last.entries()), key);

            assertThat(List.of(signer.issuer(), link.issuer(), crl.issuer()))
                    .allSatisfy(name ->
                            assertThat(name.encoded()).isEqualTo(root.subject().encoded()));
            assertThat(List.of(
                            signer.authorityKeyIdentifier(),
                            link.authorityKeyIdentifier(),
                            crl.authorityKeyIdentifier()))
                    .allSatisfy(identifier -> assertThat(identifier).contains(root.keyIdentifier()));
            assertThat(root.keyIdentifier().bytes()).hasSize(8);
            assertPasses(signer, root, crl);
            assertThat(OpenSsl.run(
                                    "verify",
                                    "-no_check_time",
                                    "-trusted",
                                    old.certificate(),
                                    Files.write(folder.resolve("new-link"), link.encoded()))
                            .succeeded())
                    .contains("OK");
        }
    }

    private static <T> T waived(Draft<T> draft, SigningKey key) {
        assertThatExceptionOfType(LintFailure.class).isThrownBy(draft::check).withMessageContaining("name.country");
        Checked<T> checked = draft.check(LOWER_CASE);
        assertThat(errors(checked.findings())).containsExactly("name.country");
        return checked.sign(key).value();
    }

    @Test
    void aNamedCurveAndMissingExtensionsAreNotHandedDown() {
        var named = new AlgorithmIdentifier(X9ObjectIdentifiers.id_ecPublicKey, SECObjectIdentifiers.secp256r1);
        byte[] point = CLASSICAL.key().publicKey().getPublicKeyData().getOctets();
        byte[] faulty =
                Edits.replace(CLASSICAL.certificate().encoded(), Der.of(new SubjectPublicKeyInfo(named, point)), 0, 6);
        for (var extension : List.of(
                Extension.subjectKeyIdentifier,
                Extension.authorityKeyIdentifier,
                Extension.subjectAlternativeName,
                Extension.issuerAlternativeName,
                Extension.privateKeyUsagePeriod)) {
            faulty = Edits.without(faulty, extension);
        }
        faulty = Edits.with(faulty, Extension.basicConstraints, true, Der.of(new BasicConstraints(true)));
        var adopted = new Party(
                CLASSICAL.key(), CLASSICAL.subject(), Certificate.read(Edits.signedAgain(faulty, CLASSICAL.key())));

        assertThat(adopted.link(Utopia.POST_QUANTUM).kind()).isEqualTo(CertificateKind.LINK);
        assertPasses(
                adopted.sign(adopted.csca().documentSigner(SIGNER, terms(123, 3), PASSPORTS)),
                adopted.certificate(),
                adopted.crl());
    }

    @Test
    void realStatesHandDownOnlyTheirNames() {
        var inherited = new TreeSet<String>();
        for (Certificate member : MasterList.read(PublicData.bytes("masterlists/de-2026-05-28.ml"))
                .certificates()) {
            List<Algorithm> algorithms = Algorithms.forKey(member.publicKey());
            if (member.isCsca() && !algorithms.isEmpty()) {
                var csca = new Csca(member, algorithms.getFirst());
                var month = new Interval(
                        member.validity().notBefore(),
                        member.validity().notBefore().plus(Duration.ofDays(30)));
                var terms = new Terms(month, month, Utopia.CRL_URLS);
                // An organization's code, which suits any country.
                var subject = new Subject(member.subject(), new Contact("pki.example", "XOM"), KEY.publicKey());
                Stream.of(
                                csca.link(subject, terms),
                                csca.documentSigner(subject, terms, PASSPORTS),
                                csca.crl(BigInteger.ONE, START, NOW, List.of()))
                        .forEach(draft -> inherited.addAll(
                                errors(draft.check(Lint.ruleNames()).findings())));
            }
        }
        assertThat(inherited)
                .containsExactly(
                        "alt-name.state-code", "alt-name.state-of-country", "name.common-name", "name.country");
    }

    @Test
    void aSignerWorksUnderAnOutsideCa() {
        byte[] request =
                SIGNER.request(KEY.algorithm()).check().sign(KEY).value().encoded();
        Certificate signer = Certificate.read(old.certify(request, START, "P", "ID"));

        assertThat(errors(Lint.certificate(signer, signer.kind(), root))).containsExactly("name.country");
        assertThat(signer.documentTypes()).containsExactlyInAnyOrder("P", "ID");
        assertPasses(signer, root);
    }

    @Test
    void theFaultsOfADsCertificateDoNotStopItsDocuments() {
        byte[] good = CLASSICAL
                .sign(CLASSICAL.csca().documentSigner(SIGNER, terms(123, 3), PASSPORTS))
                .encoded();
        byte[] name = CLASSICAL.subject().name().encoded();
        byte[] paddedLength = Arrays.concatenate(Edits.hex("3081"), Arrays.copyOfRange(name, 1, name.length));

        for (byte[] faulty : List.of(
                Edits.replace(good, Edits.hex("0203000001"), 0, 1),
                Edits.replace(good, Edits.hex("0201FF"), 0, 1),
                Edits.replace(good, paddedLength, 0, 3),
                Edits.with(good, Extension.basicConstraints, true, Der.of(new BasicConstraints(true))),
                Edits.remove(good, 0, -1))) {
            assertPasses(Certificate.read(Edits.signedAgain(faulty, CLASSICAL.key())), CLASSICAL.certificate());
        }
    }

    @Test
    void noWaiverCoversAKeysStrengthOrTheSignature() {
        Subject own = new Subject(SIGNER.name(), CONTACT, CLASSICAL.key().publicKey());

        assertThatExceptionOfType(LintFailure.class)
                .isThrownBy(() -> CLASSICAL
                        .csca()
                        .documentSigner(own, terms(200, 3), PASSPORTS)
                        .check(Lint.ruleNames()))
                .withMessageContaining("issuer.other-key")
                .withMessageNotContaining("issuer.covers-validity");
        assertThat(List.of("key.strength", "algorithm.hash", "signature.valid", "no.such-rule"))
                .noneMatch(Lint::waivable);
    }

    private static void assertPasses(Certificate signer, Certificate csca, Crl... crls) {
        Authentication result = new PassiveAuthentication(Anchors.of(List.of(csca)), List.of(crls))
                .check(new Party(KEY, SIGNER, signer).passport(), NOW, Policy.ANY_ALGORITHM);
        assertThat(result.valid()).as("%s", result).isTrue();
        assertThat(result.steps().getLast().outcome())
                .isEqualTo(crls.length == 0 ? Outcome.REVOCATION_UNDETERMINED : Outcome.PASSED);
    }

    private static List<String> errors(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .map(Finding::rule)
                .toList();
    }
}
