package org.chancery.service.vault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import java.util.function.UnaryOperator;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.NameParts;
import org.chancery.icao.signing.Subject;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.SigningKey;
import org.chancery.keys.ThrowAwayKeys;
import org.chancery.keys.VaultException;
import org.chancery.keys.VaultFile;
import org.junit.jupiter.api.Test;

class VaultMetersTest {
    private static final SigningKey KEY = ThrowAwayKeys.generate(Algorithms.named("ECDSA-P256"));

    private final PrometheusRegistry registry = new PrometheusRegistry();
    private final VaultMeters meters = new VaultMeters(registry);

    private record Faulty(Algorithm algorithm, SubjectPublicKeyInfo publicKey, UnaryOperator<byte[]> answer)
            implements SigningKey {
        @Override
        public byte[] sign(byte[] message) {
            return answer.apply(message);
        }
    }

    @Test
    void aWrongSignatureAndAFailedCallAreEachCountedAgainstTheirVault() {
        request("sound", KEY::sign);
        assertThatExceptionOfType(VaultException.class).isThrownBy(() -> request("wrong", _ -> KEY.sign(new byte[1])));
        assertThatExceptionOfType(VaultException.class)
                .isThrownBy(() -> request("away", _ -> {
                    throw new VaultException("It is away");
                }));

        String scrape = PrometheusTextFormatWriter.create().toDebugString(registry.scrape());
        assertThat(scrape.lines().filter(line -> line.contains("_total{") && !line.endsWith(" 0.0")))
                .containsExactly(
                        "chancery_vault_sign_failures_total{vault=\"away\"} 1.0",
                        "chancery_vault_wrong_signatures_total{vault=\"wrong\"} 1.0");
    }

    private void request(String vault, UnaryOperator<byte[]> answer) {
        SigningKey key = meters.metered(
                new Vaults.Registered(vault, VaultFile.Kind.PKCS11),
                new Faulty(KEY.algorithm(), KEY.publicKey(), answer));
        new Subject(
                        new NameParts("UT", null, "Specimen").toName(),
                        new Contact("utopia.example", "UTO"),
                        key.publicKey())
                .request(key.algorithm())
                .check()
                .sign(key);
    }
}
