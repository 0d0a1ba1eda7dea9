package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.refusal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Ceremonies;
import org.chancery.client.Csca;
import org.chancery.client.Signer;
import org.chancery.icao.x509.Certificate;
import org.chancery.testkit.OpenSsl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CscaTest {
    private final Office office = Office.shared();
    private final Csca csca = office.requester.csca();

    @TempDir
    Path folder;

    @Test
    void theClassicalKeyLinksTheFirstPostQuantumOne() {
        Certificate old = Certificate.read(csca.keys().getFirst().root().encoded());
        Csca.Key next = csca.keys().getLast();
        Certificate root = Certificate.read(next.root().encoded());
        Certificate link = Certificate.read(next.link().encoded());

        assertThat(link.verify(old.key()).isValid()).isTrue();
        assertThat(link.publicKey()).isEqualTo(root.publicKey());
        assertThat(link.validity().notAfter()).isBeforeOrEqualTo(old.validity().notAfter());
        assertThat(link.distributionPoints()).isEqualTo(Office.crlUrls().classical());
        assertThat(root.distributionPoints()).isEqualTo(Office.crlUrls().postQuantum());
        assertThat(next.standing()).isEqualTo("standard");
    }

    @ParameterizedTest
    @CsvSource({"ML-DSA-44, post-quantum", "rsa:2048, classical"})
    void anOutsideRequestGetsTheProfileWhateverItAsksFor(String key, String line) throws IOException {
        byte[] csr = csr(key, "/C=UT/CN=Outside DS", "-addext", "basicConstraints=critical,CA:TRUE");

        Csca.Certificate issued = csca.certificate(office.approve(order(csr)).result());

        assertThat(issued.line()).isEqualTo(line);
        Path file = Files.write(folder.resolve("ds.cer"), issued.encoded());
        assertThat(OpenSsl.run("x509", "-in", file, "-noout", "-text").succeeded())
                .contains("Digital Signature", "Private Key Usage Period")
                .doesNotContain("CA:TRUE");
        refusal(409, "Each certificate needs a new key", () -> order(csr));
    }

    @ParameterizedTest
    @CsvSource({"master-list-signer, 2.23.136.1.1.3", "deviation-list-signer, 2.23.136.1.1.8"})
    void aListSignerGetsItsOwnPurpose(String profile, String purpose) throws IOException {
        var order = new Csca.NewCertificate(
                null, csr("ML-DSA-44", "/C=UT/CN=Lists", "-outform", "DER"), profile, null, null, null, null);

        Path file = Files.write(
                folder.resolve("signer.cer"),
                csca.certificate(office.approve(csca.requestCertificate(order)).result())
                        .encoded());

        assertThat(OpenSsl.run("x509", "-in", file, "-noout", "-ext", "extendedKeyUsage")
                        .succeeded())
                .contains("critical", purpose);
    }

    @Test
    void aBadRequestIsRefusedWithTheReasonAndLeavesNoCeremony() throws IOException {
        byte[] forged = csr("ML-DSA-44", "/C=UT/CN=DS", "-outform", "DER");
        forged[forged.length - 9] ^= 1;
        byte[] foreign = csr("ML-DSA-44", "/C=NL/CN=DS");
        byte[] weak = csr("rsa:1024", "/C=UT/CN=DS");
        byte[] nameless = csr("ML-DSA-44", "/C=UT/O=Utopia");
        long before = office.count("ceremonies");

        invalid("csr", "does not prove possession", () -> order(forged));
        invalid("csr", "must have the country C=UT", () -> order(foreign));
        invalid("csr", "too weak", () -> order(weak));
        invalid("csr", "request", () -> order(Arrays.copyOf(forged, 100)));
        refusal(422, "Refused to sign", () -> order(nameless));
        invalid(
                "request",
                "no request",
                () -> csca.requestCertificate(Csca.NewCertificate.forRequest(UUID.randomUUID())));
        assertThat(office.count("ceremonies")).isEqualTo(before);
    }

    @Test
    void aDeclinedRequestIsNeverCertified() {
        UUID request = office.facility().newSigner("ML-DSA-44", 10).id();

        csca.decline(request);

        assertThat(csca.requests()).extracting(Csca.Request::id).doesNotContain(request);
        invalid("request", "no request", () -> office.certify(request));
    }

    @Test
    void aCertificateNeverOutlastsItsIssuer() {
        UUID signer = office.facility().newSigner("ML-DSA-44", 10).id();

        refusal(
                409,
                "its issuer only until",
                () -> csca.requestCertificate(new Csca.NewCertificate(signer, null, null, null, null, null, 20)));
    }

    @Test
    void aKeyIsMadeOnlyWhereItsAlgorithmIsKnown() {
        String facility = office.facility().name;
        long keys = office.count("vault_keys");

        invalid(
                "algorithm",
                "Known are: ML-DSA-44",
                () -> office.requester.signer().create(signer(facility, "Dilithium2", "post-quantum")));
        invalid(
                "vault",
                "cannot sign with ML-DSA-44",
                () -> office.requester.signer().create(signer(facility, "ml-dsa-44", "classical")));
        invalid(
                "vault",
                "there are: classical, post-quantum",
                () -> office.requester.signer().create(signer(facility, "ML-DSA-44", "hsm")));
        invalid(
                "facility",
                "no facility named",
                () -> office.requester.signer().create(signer("nowhere", "ML-DSA-44", "post-quantum")));
        assertThat(office.count("vault_keys")).isEqualTo(keys);
    }

    @Test
    void aLinesCrlsAreNumberedSpacedAndPublished() {
        try (Office own = Office.utopia()) {
            Http anyone = own.http(null);
            assertThat(anyone.get("/published/crls/classical.crl").status()).isEqualTo(404);
            refusal(
                    409,
                    "no active key on the post-quantum line",
                    () -> own.requester.csca().issueCrl("post-quantum"));
            Csca.Crl first = own.requester.csca().issueCrl("classical");
            refusal(409, "one CRL in 48 hours", () -> own.requester.csca().issueCrl("classical"));

            own.pass(Duration.ofDays(2));
            Csca.Crl second = own.requester.csca().issueCrl("classical");

            assertThat(List.of(first.number(), second.number())).containsExactly(1L, 2L);
            assertThat(Duration.between(second.thisUpdate(), second.nextUpdate()))
                    .hasDays(90);
            assertThat(anyone.get("/published/crls/classical.crl")).satisfies(answer -> {
                assertThat(answer.body()).isEqualTo(second.encoded());
                assertThat(answer.header("Content-Type")).isEqualTo("application/pkix-crl");
            });
            assertThat(own.requester.signer().trust().crls()).containsExactly(second.encoded());
        }
    }

    private Ceremonies.Ceremony order(byte[] csr) {
        return csca.requestCertificate(new Csca.NewCertificate(null, csr, null, null, null, null, null));
    }

    private byte[] csr(String key, String subject, Object... more) throws IOException {
        Path file = folder.resolve("request");
        Stream<Object> usual = Stream.of(
                "req",
                "-new",
                "-newkey",
                key,
                "-noenc",
                "-keyout",
                folder.resolve("key"),
                "-subj",
                subject,
                "-out",
                file);
        OpenSsl.run(Stream.concat(usual, Arrays.stream(more)).toArray()).succeeded();
        return Files.readAllBytes(file);
    }

    private static Signer.NewDocumentSigner signer(String facility, String algorithm, String vault) {
        return new Signer.NewDocumentSigner(facility, algorithm, vault, null, null, null, null, null);
    }
}
