package org.chancery.icao.cms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.verification.Verdict;
import org.chancery.keys.verification.VerifyingKey;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Test;

/** Post-quantum certificates and signed data by Bouncy Castle, OpenSSL, Entrust and the IETF. */
class OtherVendorsTest {
    private static final Verdict VALID = new Verdict.Valid(List.of());

    @Test
    void eachCertificateVerifiesAndFailsWhenDamaged() throws IOException {
        List<Path> files = files(".*\\.cer|.*(?<!-cms)\\.pem");
        assertThat(files).hasSize(25);

        for (Path file : files) {
            Certificate certificate = Certificate.read(Files.readAllBytes(file));
            byte[] der = certificate.encoded();
            assertThat(certificate.verify(certificate.key())).as("%s", file).isEqualTo(VALID);
            assertThat(certificate.key().postQuantum()).isTrue();

            // In the certified key, in the signature's first half if it has two, and in its last.
            int key = indexOf(der, certificate.publicKey().getPublicKeyData().getOctets());
            for (int place : List.of(key, der.length - 1500, der.length - 5)) {
                assertThat(Certificate.read(flipped(der, place)).verify(certificate.key()))
                        .as("%s at %d", file, place)
                        .isInstanceOf(Verdict.Invalid.class);
            }
        }
    }

    @Test
    void eachSignedDataVerifiesAndFailsWhenDamaged() throws IOException {
        List<Path> files = files(".*\\.p7m");
        assertThat(files).hasSize(12);

        for (Path file : files) {
            byte[] encoded = Files.readAllBytes(file);
            SignedData data = SignedData.read(encoded);
            VerifyingKey key = data.signerCertificate().orElseThrow().key();
            byte[] signature = data.signers().getFirst().signature();
            assertThat(data.signers().getFirst().verify(key)).as("%s", file).isEqualTo(VALID);

            int start = indexOf(encoded, signature);
            for (int place : List.of(indexOf(encoded, data.content()), start + 5, start + signature.length - 5)) {
                assertThat(SignedData.read(flipped(encoded, place))
                                .signers()
                                .getFirst()
                                .verify(key))
                        .as("%s at %d", file, place)
                        .isInstanceOf(Verdict.Invalid.class);
            }
        }
    }

    private static List<Path> files(String pattern) throws IOException {
        try (Stream<Path> all = Files.walk(PublicData.path("pq"))) {
            return all.filter(file -> file.toString().matches(pattern)).sorted().toList();
        }
    }

    private static int indexOf(byte[] whole, byte[] part) {
        return new String(whole, StandardCharsets.ISO_8859_1).indexOf(new String(part, StandardCharsets.ISO_8859_1));
    }

    private static byte[] flipped(byte[] bytes, int index) {
        byte[] damaged = bytes.clone();
        damaged[index] ^= 2;
        return damaged;
    }
}
