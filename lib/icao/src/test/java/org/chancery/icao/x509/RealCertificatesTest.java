package org.chancery.icao.x509;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.chancery.icao.Edits;
import org.chancery.icao.Utopia;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.cms.MasterList;
import org.chancery.keys.verification.Verdict;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected values are those in the README of the public data, which other software measured. */
class RealCertificatesTest {
    private static Certificate certificate(String name) {
        return Certificate.read(PublicData.bytes("certs/" + name));
    }

    @ParameterizedTest
    @CsvSource({
        "de-csca-2013.cer, 1, EC explicit brainpoolP384r1, 2027-04-30, ROOT, de-csca-2013.cer",
        "de-link-2016.cer, 9d, EC explicit brainpoolP384r1, 2027-04-30, LINK, de-csca-2013.cer",
        "de-csca-07.cer, 4cd, EC explicit brainpoolP512r1, 2039-01-01, ROOT, de-csca-07.cer",
        "un-csca-2.pem, 5996e258, RSA-3072, 2032-06-14, ROOT, un-csca-2.pem",
        "id-link-2020.cer, 336faa174f97c82a, RSA-4096, 2026-04-29, LINK, id-link-2016.cer",
        "si-ds-2014.cer, 448833b8, RSA-2048, 2024-09-05, DOCUMENT_SIGNER, si-csca-2010.cer"
    })
    void aStatesCertificateReadsAndVerifies(
            String name, String serial, String key, String lastDay, CertificateKind kind, String issuer) {
        Certificate certificate = certificate(name);

        assertThat(certificate.serial().toString(16)).isEqualTo(serial);
        assertThat(certificate.key().description()).isEqualTo(key);
        assertThat(certificate.validity().notAfter().toString()).startsWith(lastDay);
        assertThat(certificate.kind()).isEqualTo(kind);
        assertThat(certificate.fingerprint()).hasSize(64);
        assertThat(certificate.verify(certificate(issuer).key()).isValid()).isTrue();
        assertThat(certificate.verify(certificate("nl-csca.cer").key())).isInstanceOf(Verdict.Invalid.class);
    }

    @Test
    void eachOddCertificateIsStillACscasAndKeepsItsBytes() throws IOException {
        List<Path> files = files("certs/odd");

        assertThat(files).hasSize(9).allSatisfy(file -> {
            Certificate certificate = Certificate.read(Files.readAllBytes(file));
            assertThat(certificate.isCsca()).isTrue();
            assertThat(file).hasBinaryContent(certificate.encoded());
        });
        assertThat(certificate("odd/negative-serial-al.cer").serial()).isEqualTo(-0x4e);
        assertThat(certificate("odd/negative-serial-al.cer").subject().country())
                .contains("AL");
    }

    @ParameterizedTest
    @CsvSource({
        "ca-2021-07-08, 188, 18, 2021-10-06T12:54:00Z",
        "cn-hongkong-2021-05-11, 64, 0, 2021-08-09T06:52:30Z",
        "cn-2020-10-19, 6059, 3, 2021-01-17T06:40:23Z",
        "de-2021-02-23, 11, 0, 2021-05-24T06:08:00Z",
        "de-2019-07-15, 2, 0, 2019-10-13T09:53:00Z",
        "gb-2021-06-22, 459, 423, 2021-09-22T11:11:50Z",
        "jp-2019-06-18, 65, 0, 2019-09-15T00:00:00Z",
        "ar-2015-09-02, 42, 2, 2016-01-02T19:20:57Z"
    })
    void aStatesCrlReadsAndVerifies(String name, BigInteger number, int entries, Instant nextUpdate) {
        Crl crl = Crl.read(PublicData.bytes("crls/" + name + ".crl"));
        List<Certificate> cscas = MasterList.read(PublicData.bytes("masterlists/de-2026-05-28.ml"))
                .certificates();

        assertThat(crl.number()).contains(number);
        assertThat(crl.entries()).hasSize(entries);
        assertThat(crl.nextUpdate()).contains(nextUpdate);
        assertThat(cscas)
                .filteredOn(csca ->
                        csca.keyIdentifier().equals(crl.authorityKeyIdentifier().orElseThrow()))
                .isNotEmpty()
                .allMatch(csca -> crl.verify(csca.key()).isValid());
    }

    @Test
    void documentTypesInSetsOfTheirOwnUnderTheOlderIdentifierAreRead() {
        byte[] bare = Edits.without(Utopia.CLASSICAL_DS.certificate().encoded(), IcaoIdentifiers.DOCUMENT_TYPE);
        byte[] types = Edits.hex("300e0201003103130150310413024944");

        Certificate signer = Certificate.read(Edits.with(bare, IcaoIdentifiers.OLD_DOCUMENT_TYPE, false, types));

        assertThat(signer.documentTypes()).containsExactly("P", "ID");
        assertThat(List.of("P", "PD", "ID", "I", "IP", "AC"))
                .filteredOn(signer::maySign)
                .containsExactly("P", "PD", "ID");
    }

    private static List<Path> files(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(PublicData.path(folder))) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}
