package org.chancery.keys.verification;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.Certificate;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Test;

/** The test vectors of the IETF's specification: three for ML-DSA, and all eighteen composites. */
class CompositeVectorsTest {
    private final String vectors = new String(PublicData.bytes("pq/ietf-lamps/composite-testvectors.json"), US_ASCII);

    @Test
    void eachVerifiesAndFailsWhenEitherHalfOrTheMessageIsDamaged() throws IOException {
        byte[] message = bytes("m", 0);
        List<String> names = values("tcId");
        assertThat(names).hasSize(21);

        for (int i = 0; i < names.size(); i++) {
            Certificate certificate = Certificate.getInstance(bytes("x5c", i));
            var key = VerifyingKey.of(certificate.getSubjectPublicKeyInfo());
            AlgorithmIdentifier id = certificate.getSignatureAlgorithm();
            byte[] signature = bytes("s", i);
            byte[] body = certificate.getTBSCertificate().getEncoded();

            assertThat("id-" + key.description()).isEqualTo(names.get(i));
            assertThat(List.of(
                            key.verify(id, message, signature),
                            key.verify(id, body, certificate.getSignature().getOctets())))
                    .as(names.get(i))
                    .containsOnly(new Verdict.Valid(List.of()));
            assertThat(List.of(
                            key.verify(id, Arrays.copyOf(message, message.length + 1), signature),
                            key.verify(id, message, flipped(signature, 10)),
                            key.verify(id, message, flipped(signature, signature.length - 10)),
                            key.verify(id, message, Arrays.copyOf(signature, signature.length + 1)),
                            key.verify(id, message, bytes("sWithContext", i))))
                    .as(names.get(i))
                    .hasOnlyElementsOfType(Verdict.Invalid.class);
        }
    }

    private List<String> values(String field) {
        return Pattern.compile("\"" + field + "\": *\"([^\"]*)\"")
                .matcher(vectors)
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private byte[] bytes(String field, int index) {
        return Base64.getDecoder().decode(values(field).get(index));
    }

    private static byte[] flipped(byte[] bytes, int index) {
        byte[] damaged = bytes.clone();
        damaged[index] ^= 1;
        return damaged;
    }
}
