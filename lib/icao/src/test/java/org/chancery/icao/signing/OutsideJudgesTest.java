package org.chancery.icao.signing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import org.chancery.icao.Edits;
import org.chancery.icao.Utopia;
import org.chancery.icao.Utopia.Party;
import org.chancery.icao.asn1.Pem;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.LdsVersion;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateRequest;
import org.chancery.keys.Digest;
import org.chancery.testkit.Command;
import org.chancery.testkit.OpenSsl;
import org.jmrtd.lds.SODFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** OpenSSL and JMRTD judge what Chancery issues. */
class OutsideJudgesTest {
    private static final long NOW = Utopia.NOW.getEpochSecond();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "ML-DSA-87, ML-DSA-44",
        "ML-DSA-65, RSA-PSS-2048",
        "SLH-DSA-SHA2-128f, SLH-DSA-SHAKE-128f",
        "RSA-PSS-3072, RSA-PKCS1-2048",
        "RSA-PKCS1-2048, ML-DSA-65",
        "ECDSA-brainpoolP384r1, ECDSA-brainpoolP256r1",
        "ECDSA-P521, ECDSA-P256"
    })
    void openSslAcceptsEachKindOfObject(String cscaAlgorithm, String signerAlgorithm) throws IOException {
        Party csca = Utopia.csca("CSCA Utopia", cscaAlgorithm);
        Party signer = csca.documentSigner(signerAlgorithm);
        Party listSigner = csca.listSigner(signerAlgorithm);

        for (Party party : List.of(csca, signer, listSigner)) {
            assertIssued(party.certificate(), csca);
        }
        Path request = file(
                signer.sign(signer.subject().request(signer.key().algorithm())).encoded());
        assertThat(all(OpenSsl.run("req", "-inform", "DER", "-in", request, "-verify", "-noout")))
                .contains("verify OK");
        Path crl = file(csca.crl(signer.certificate()).encoded());
        assertThat(all(OpenSsl.run(
                        "crl", "-inform", "DER", "-in", crl, "-CAfile", pem(csca.certificate()), "-text", "-noout")))
                .contains("verify OK")
                .containsIgnoringCase(signer.certificate().serial().toString(16));
        SecurityObject sod = signer.securityObject(Utopia.files("PPUTO"));
        assertThat(verifiedContent(Element.of(sod.encoded()).content()))
                .isEqualTo(sod.signedData().content());
        MasterList list = listSigner.masterList(csca, List.of(csca.certificate(), Utopia.POST_QUANTUM.certificate()));
        assertThat(verifiedContent(list.encoded())).isEqualTo(list.signedData().content());
    }

    @ParameterizedTest
    @CsvSource({
        "RSA-PSS-2048, ML-DSA-87",
        "ECDSA-brainpoolP384r1, ML-DSA-87",
        "ML-DSA-65, ML-DSA-87",
        "ECDSA-P256, RSA-PKCS1-2048"
    })
    void openSslAcceptsALinkAcrossFamilies(String from, String to) throws IOException {
        Party old = Utopia.csca("CSCA Utopia", from);

        assertIssued(old.link(Utopia.csca("CSCA Utopia 2", to)), old);
    }

    @Test
    void openSslFollowsAPostQuantumChainAndHonoursItsCrl() throws IOException {
        Path root = pem(Utopia.POST_QUANTUM.certificate());
        Certificate signer = Utopia.POST_QUANTUM_DS.certificate();
        Path sod = file(Element.of(Utopia.POST_QUANTUM_DS
                        .securityObject(Utopia.files("PPUTO"))
                        .encoded())
                .content());
        Path crl = file(Utopia.POST_QUANTUM.crl(signer).encoded());

        assertThat(all(OpenSsl.run(
                        "cms",
                        "-verify",
                        "-inform",
                        "DER",
                        "-in",
                        sod,
                        "-CAfile",
                        root,
                        "-attime",
                        NOW,
                        "-purpose",
                        "any")))
                .contains("Verification successful");
        assertThat(OpenSsl.run("verify", "-attime", NOW, "-CAfile", root, "-crl_check", "-CRLfile", crl, pem(signer))
                        .err())
                .contains("certificate revoked");
    }

    @Test
    void aRequestByOpenSslGetsExplicitParametersAndNoneOfItsExtensions() throws IOException {
        String pem = OpenSsl.run(
                        "req",
                        "-new",
                        "-newkey",
                        "ec",
                        "-pkeyopt",
                        "ec_paramgen_curve:brainpoolP256r1",
                        "-noenc",
                        "-keyout",
                        folder.resolve("key"),
                        "-subj",
                        "/C=UT/CN=Outside DS",
                        "-addext",
                        "basicConstraints=CA:TRUE")
                .succeeded();
        var request = CertificateRequest.read(Files.readAllBytes(Files.writeString(folder.resolve("csr"), pem)));
        Party csca = Utopia.CLASSICAL;

        Certificate issued = csca.sign(csca.csca()
                .documentSigner(Subject.requesting(request, Utopia.CONTACT), Utopia.terms(123, 3), List.of("PP")));

        assertThat(request.key().description()).isEqualTo("EC named brainpoolP256r1");
        assertThat(issued.key()).isEqualTo(request.key());
        assertThat(OpenSsl.run("x509", "-in", pem(issued), "-noout", "-text").succeeded())
                .contains("Field Type: prime-field", "Cofactor:  1", "DirName:/L=UTO")
                .doesNotContain("CA:TRUE");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ML-DSA-44", "RSA-PSS-2048", "RSA-PKCS1-2048", "ECDSA-brainpoolP256r1"})
    void jmrtdReadsBothVersionsOfTheSecurityObject(String algorithm) throws IOException, GeneralSecurityException {
        Party signer = Utopia.CLASSICAL.documentSigner(algorithm);
        DocumentFiles files = Utopia.files("PPUTO");
        var factory = new DocumentSigner(signer.certificate(), signer.key().algorithm());
        var hashes = DataGroupHashes.ofFiles(Digest.SHA_256, files.dataGroups());

        var current = new SODFile(new ByteArrayInputStream(
                signer.sign(factory.securityObject(hashes)).encoded()));
        var older = new SODFile(new ByteArrayInputStream(
                signer.sign(factory.securityObject(hashes.in(LdsVersion.V1_7))).encoded()));

        assertThat(current.getLDSVersion()).isEqualTo("0108");
        assertThat(current.getUnicodeVersion()).isEqualTo("040000");
        assertThat(older.getLDSVersion()).isNull();
        for (SODFile sod : List.of(current, older)) {
            assertThat(sod.getDigestAlgorithm()).isEqualTo("SHA-256");
            assertThat(sod.getDataGroupHashes()).containsExactlyInAnyOrderEntriesOf(files.hashes(Digest.SHA_256));
            assertThat(sod.getDocSigningCertificate().getEncoded())
                    .isEqualTo(signer.certificate().encoded());
            assertThat(sod.getSerialNumber()).isEqualTo(signer.certificate().serial());
        }
    }

    private void assertIssued(Certificate certificate, Party issuer) throws IOException {
        Path root = pem(issuer.certificate());
        if (!issuer.key().algorithm().name().startsWith("ECDSA")) {
            assertThat(OpenSsl.run(
                                    "verify",
                                    "-x509_strict",
                                    "-check_ss_sig",
                                    "-attime",
                                    NOW,
                                    "-CAfile",
                                    root,
                                    pem(certificate))
                            .succeeded())
                    .contains("OK");
            return;
        }
        // `openssl verify` refuses explicit curves, so the signature is checked on its own.
        Path key = folder.resolve("issuer.pub");
        OpenSsl.run("x509", "-in", root, "-noout", "-pubkey", "-out", key).succeeded();
        OpenSsl.run("x509", "-in", pem(certificate), "-noout", "-text").succeeded();
        List<byte[]> parts = Edits.members(certificate.encoded());
        Path signature = file(Element.of(parts.get(2)).bits());
        String digest = "-" + issuer.key().algorithm().digest();
        assertThat(OpenSsl.run("dgst", digest, "-verify", key, "-signature", signature, file(parts.get(0)))
                        .succeeded())
                .contains("Verified OK");
    }

    private byte[] verifiedContent(byte[] signedData) throws IOException {
        Path content = folder.resolve("content");
        OpenSsl.run(
                        "cms",
                        "-verify",
                        "-noverify",
                        "-binary",
                        "-inform",
                        "DER",
                        "-in",
                        file(signedData),
                        "-out",
                        content)
                .succeeded();
        return Files.readAllBytes(content);
    }

    private static String all(Command.Result result) {
        return result.succeeded() + result.err();
    }

    private Path pem(Certificate certificate) throws IOException {
        return Files.writeString(
                Files.createTempFile(folder, "", ".pem"), Pem.encode("CERTIFICATE", certificate.encoded()));
    }

    private Path file(byte[] bytes) throws IOException {
        return Files.write(Files.createTempFile(folder, "", ".der"), bytes);
    }
}
