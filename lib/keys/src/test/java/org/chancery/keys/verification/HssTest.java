package org.chancery.keys.verification;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.crypto.generators.HSSKeyPairGenerator;
import org.bouncycastle.crypto.params.HSSKeyGenerationParameters;
import org.bouncycastle.crypto.params.HSSPublicKeyParameters;
import org.bouncycastle.crypto.params.LMOtsParameters;
import org.bouncycastle.crypto.params.LMSParameters;
import org.bouncycastle.crypto.params.LMSigParameters;
import org.bouncycastle.crypto.signers.HSSSigner;
import org.chancery.keys.Algorithms;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Bouncy Castle signs, as another state's CSCA might. */
class HssTest {
    private static final AlgorithmIdentifier HSS =
            new AlgorithmIdentifier(PKCSObjectIdentifiers.id_alg_hss_lms_hashsig);
    private static final byte[] MESSAGE = {1, 2, 3};

    static List<List<LMSParameters>> trees() {
        var sha256 = LMSParameters.create(LMSigParameters.lms_sha256_n32_h5, LMOtsParameters.sha256_n32_w4);
        var sha192 = LMSParameters.create(LMSigParameters.lms_sha256_n24_h5, LMOtsParameters.sha256_n24_w2);
        var shake = LMSParameters.create(LMSigParameters.lms_shake256_n32_h5, LMOtsParameters.shake256_n32_w2);
        return List.of(List.of(sha256), List.of(sha256, sha256), List.of(sha192), List.of(shake));
    }

    @ParameterizedTest
    @MethodSource("trees")
    void aSignatureVerifiesAndNoDamagedOne(List<LMSParameters> levels) throws IOException {
        var generator = new HSSKeyPairGenerator();
        generator.init(new HSSKeyGenerationParameters(levels.toArray(LMSParameters[]::new), new SecureRandom()));
        AsymmetricCipherKeyPair pair = generator.generateKeyPair();
        var signer = new HSSSigner();
        signer.init(true, pair.getPrivate());
        byte[] signature = signer.generateSignature(MESSAGE);
        byte[] value = ((HSSPublicKeyParameters) pair.getPublic()).getEncoded();
        var key = VerifyingKey.of(new SubjectPublicKeyInfo(HSS, value));

        assertThat(key.verify(HSS, MESSAGE, signature)).isEqualTo(new Verdict.Valid(List.of()));
        assertThat(VerifyingKey.of(new SubjectPublicKeyInfo(HSS, new DEROctetString(value)))
                        .verify(HSS, MESSAGE, signature)
                        .isValid())
                .isTrue();
        assertThat(key.postQuantum()).isTrue();
        assertThat(Algorithms.forKey(key.info())).isEmpty();
        assertThat(VerifyingKey.of(new SubjectPublicKeyInfo(HSS, Arrays.copyOf(value, 20)))
                        .usable())
                .isFalse();
        assertThat(key.verify(HSS, new byte[1], signature)).isInstanceOf(Verdict.Invalid.class);
        var random = new Random(1);
        for (int i = 0; i < 40; i++) {
            byte[] damaged = signature.clone();
            damaged[i < 12 ? i : random.nextInt(damaged.length)] ^= 0x41;
            assertThat(key.verify(HSS, MESSAGE, damaged)).isInstanceOf(Verdict.Invalid.class);
        }
    }
}
