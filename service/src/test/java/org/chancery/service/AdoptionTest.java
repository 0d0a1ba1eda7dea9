package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.refusal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Ceremonies.Ceremony;
import org.chancery.client.Csca;
import org.chancery.client.Documents;
import org.chancery.client.Signer;
import org.chancery.icao.asn1.Pem;
import org.chancery.icao.x509.Certificate;
import org.chancery.testkit.Command;
import org.chancery.testkit.ForeignCsca;
import org.chancery.testkit.OpenSsl;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AdoptionTest {
    private static final List<String> BOTH = List.of(Office.CLASSICAL, Office.POST_QUANTUM);

    @TempDir
    Path folder;

    @Test
    void aCscaFromOpenSslIsAdoptedAndRolledOverToMlDsa() throws IOException {
        Path vaults = Tokens.provision(folder.resolve("vaults"));
        ForeignCsca old = ForeignCsca.make(folder, "ut", Instant.now().minus(Duration.ofDays(1)));
        old.putCscaKeyOn(vaults.resolve("classical.vault"), "--extractable");
        try (Office office = Office.blank(vaults)) {
            office.initialize(Office.setup(BOTH, null));
            Csca csca = office.requester.csca();
            List<byte[]> files = Stream.of(
                            old.signer(), old.certificate(), old.link(), old.revokedSigner(), old.earlier())
                    .map(AdoptionTest::read)
                    .toList();
            byte[] crl = read(old.crl());

            List<String> waivers = refusal(
                            422,
                            "--waive name.country",
                            () -> csca.requestAdoption(adoption(files, crl, List.of(), true)))
                    .errors()
                    .stream()
                    .map(fault -> fault.message().replaceAll(".*--waive (.*)\\)", "$1"))
                    .toList();
            invalid(
                    "acceptWrappable",
                    "can be exported wrapped",
                    () -> csca.requestAdoption(adoption(files, crl, waivers, false)));
            invalid(
                    "waivers",
                    "no lint rule",
                    () -> csca.requestAdoption(adoption(files, crl, List.of("anything"), true)));
            invalid(
                    "certificates",
                    "has the key that signed",
                    () -> csca.requestAdoption(adoption(files.subList(0, 3), crl, waivers, true)));
            invalid(
                    "vault",
                    "holds no private key",
                    () -> csca.requestAdoption(
                            new Csca.Adoption(Office.POST_QUANTUM, files, crl, null, waivers, true, null)));
            Ceremony adopted = office.approve(csca.requestAdoption(adoption(files, crl, waivers, true)));

            assertThat(adopted.summary())
                    .contains("CAN BE EXPORTED WRAPPED", "imported into", "RSA-PKCS1-3072", "name.country");
            assertThat(adopted.produced()).contains("A waiver of the lint rule name.country");
            assertThat(csca.keys()).extracting(Csca.Key::state).containsExactly("retired", "active");
            assertThat(csca.certificates())
                    .extracting(Csca.Certificate::encoded)
                    .containsExactlyInAnyOrderElementsOf(files);

            Csca.Crl next = csca.issueCrl("classical");
            assertThat(next.number()).isEqualTo(ForeignCsca.CRL_NUMBER.longValue() + 1);
            Works works = office.facilitySigningWith("RSA-PSS-2048");
            Certificate root = Certificate.read(read(old.certificate()));
            Certificate signer = Certificate.read(works.signers().getFirst().certificate());
            assertThat(signer.issuer().encoded()).isEqualTo(root.subject().encoded());
            assertThat(signer.authorityKeyIdentifier()).contains(root.keyIdentifier());
            Path nextCrl = Files.write(folder.resolve("next.crl"), next.encoded());
            assertThat(verify(old.certificate(), signer.encoded(), "-crl_check", "-CRLfile", nextCrl)
                            .status())
                    .isZero();
            assertThat(verify(old.certificate(), read(old.revokedSigner()), "-crl_check", "-CRLfile", nextCrl)
                            .err())
                    .contains("certificate revoked");
            invalid("commonName", "old name cannot be kept", () -> csca.requestKey(Office.key("RSA-PSS-3072")));

            UUID postQuantum =
                    office.approve(csca.requestKey(Office.key("ML-DSA-87"))).result();
            csca.confirmBackup(postQuantum, "in the safe");
            csca.recordNotice(postQuantum, "by note verbale");
            assertThat(office.approve(csca.requestActivation(postQuantum, true)).summary())
                    .contains("LESS THAN 90 DAYS");

            verify(old.certificate(), csca.keys().getLast().link().encoded()).succeeded();
            Border.Passport classical = works.passport();
            Border.Passport quantumSafe =
                    office.facilitySigningWith("ML-DSA-44").passport();
            assertThat(Stream.of(classical, quantumSafe))
                    .allMatch(passport -> Border.of(office.requester)
                            .check(passport, office.clock.instant())
                            .valid());
            assertThat(office.count("store_certificates where origin = 'own' and anchor is not null"))
                    .isEqualTo(5);
        }
    }

    @Tag("slow")
    @Test
    void anAdoptedLineKeepsItsCrlUntilItsRootExpiresEvenIfNoSignerWasHandedOver() {
        Path vaults = Tokens.provision(folder.resolve("vaults"));
        ForeignCsca old = ForeignCsca.make(folder, "UT", Instant.now().minus(Duration.ofDays(1)));
        old.putCscaKeyOn(vaults.resolve("classical.vault"));
        try (Office office = Office.blank(vaults)) {
            office.initialize(Office.setup(BOTH, null));
            Csca csca = office.requester.csca();
            office.approve(csca.requestAdoption(
                    adoption(List.of(read(old.certificate())), read(old.crl()), List.of(), false)));
            office.pass(Duration.ofDays(11 * 365));
            office.approve(csca.requestKey(Office.key("ML-DSA-44").activeAtOnce()));

            office.pass(Duration.ofDays(70));
            assertThat(csca.keys().getFirst().state()).isEqualTo("active");
            assertThat(csca.crls().stream().filter(crl -> crl.line().equals("classical")))
                    .hasSize(3);

            office.pass(Duration.ofDays(365));
            assertThat(csca.keys().getFirst().state()).isEqualTo("retired");
        }
    }

    @Test
    void aSignerWorksUnderACaPlayedByOpenSslWithANewKeyAndWithAnAdoptedOne() throws IOException {
        Path vaults = Tokens.provision(folder.resolve("vaults"));
        Instant yesterday = Instant.now().minus(Duration.ofDays(1));
        ForeignCsca ca = ForeignCsca.make(folder, "UT", yesterday);
        ca.putSignerKeyOn(vaults.resolve("classical.vault"));
        try (Office office = Office.blank(vaults)) {
            office.initialize(Office.setup(List.of("signer"), BOTH, null, 2));
            Signer signer = office.requester.signer();
            byte[] root = read(ca.certificate());
            Works works = office.facility();
            byte[] certificate = ca.certify(works.newSigner("ML-DSA-44", 10).csr(), yesterday, "P");

            invalid("csca", "does not know the CSCA", () -> signer.requestImport(certificate, null, null));
            invalid("csca", "whose key signed", () -> signer.requestImport(certificate, read(ca.earlier()), null));
            invalid("certificate", "must be adopted", () -> signer.requestImport(read(ca.signer()), root, null));
            office.approve(signer.requestImport(certificate, root, null));
            acceptedByOpenSsl(works.sign(Works.hashed()), ca);

            Works older = office.facility();
            office.approve(signer.requestImport(
                    read(ca.signer()),
                    null,
                    new Signer.Adoption(older.name, Office.CLASSICAL, 998, 1000L, null, false)));
            Works.hashed(2).forEach(document -> acceptedByOpenSsl(older.sign(document), ca));
            refusal(409, "no active Document Signer", () -> older.sign(Works.hashed()));

            signer.importCrl(read(ca.crl()));
            refusal(409, "has this CRL already", () -> signer.importCrl(read(ca.crl())));
            invalid("crl", "no CSCA that this signer works under", () -> signer.importCrl(strangersCrl()));
            assertThat(signer.trust().anchors()).containsExactly(root);
        }
    }

    private static byte[] strangersCrl() {
        Office other = Office.shared();
        other.approve(other.requester.csca().requestIssuance(List.of(), List.of("classical"), true));
        return other.requester.csca().crls().getLast().encoded();
    }

    private void acceptedByOpenSsl(Documents.Signed signed, ForeignCsca ca) {
        Path cms = write("sod", Arrays.copyOfRange(signed.sod(), 4, signed.sod().length));
        OpenSsl.run(
                        "cms",
                        "-verify",
                        "-inform",
                        "DER",
                        "-in",
                        cms,
                        "-CAfile",
                        pem(ca.certificate()),
                        "-purpose",
                        "any",
                        "-out",
                        folder.resolve("content"))
                .succeeded();
    }

    private Command.Result verify(Path anchor, byte[] certificate, Object... options) {
        return OpenSsl.run(Stream.of(
                        Stream.of("verify", "-CAfile", pem(anchor)),
                        Arrays.stream(options),
                        Stream.of(write("subject", certificate)))
                .flatMap(words -> words)
                .toArray());
    }

    private Path pem(Path certificate) {
        return write("anchor.pem", Pem.encode("CERTIFICATE", read(certificate)).getBytes(StandardCharsets.US_ASCII));
    }

    private static Csca.Adoption adoption(
            List<byte[]> certificates, byte[] crl, List<String> waivers, boolean acceptWrappable) {
        return new Csca.Adoption(Office.CLASSICAL, certificates, crl, null, waivers, acceptWrappable, null);
    }

    private Path write(String name, byte[] content) {
        try {
            return Files.write(folder.resolve(name), content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
