package org.chancery.keys.verification;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Security;
import java.security.Signature;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.DigestInfo;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.asn1.x9.X9ECPoint;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.Costs;
import org.chancery.keys.Digest;
import org.chancery.keys.SigningKey;
import org.chancery.keys.ThrowAwayKeys;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class VerifyingKeyTest {
    private static final byte[] MESSAGE = "specimen".getBytes(US_ASCII);
    private static final X9ECParameters P256 = ECNamedCurveTable.getByName("P-256");

    static List<Algorithm> catalogue() {
        return Costs.cheap();
    }

    @ParameterizedTest
    @MethodSource("catalogue")
    void eachAlgorithmVerifiesItsSignatureAndNoDamagedOne(Algorithm algorithm) {
        SigningKey signing = ThrowAwayKeys.generate(algorithm);
        var key = VerifyingKey.of(signing.publicKey());
        AlgorithmIdentifier id = algorithm.signatureIdentifier();
        byte[] signature = signing.sign(MESSAGE);

        assertThat(key.verify(id, MESSAGE, signature)).isEqualTo(new Verdict.Valid(List.of()));
        assertThat(key.postQuantum()).isEqualTo(algorithm.postQuantum());
        assertThat(key.icaoForm()).isEqualTo(signing.publicKey());
        assertThat(key.verify(id, new byte[1], signature)).isInstanceOf(Verdict.Invalid.class);
        assertThat(key.verify(id, MESSAGE, new byte[0])).isInstanceOf(Verdict.Invalid.class);
        var random = new Random(1);
        for (int i = 0; i < 20; i++) {
            byte[] damaged = signature.clone();
            damaged[random.nextInt(damaged.length)] ^= (byte) (1 + random.nextInt(255));
            assertThat(key.verify(id, MESSAGE, damaged)).isInstanceOf(Verdict.Invalid.class);
        }
        assertThat(Security.getProvider("BC")).isNull();
    }

    @ParameterizedTest
    @CsvSource({"ML-DSA-44", "ECDSA-brainpoolP256r1", "RSA-PKCS1-2048"})
    void oneKeyServesManyThreads(String name) {
        SigningKey signing = ThrowAwayKeys.generate(Algorithms.named(name));
        var key = VerifyingKey.of(signing.publicKey());
        AlgorithmIdentifier id = signing.algorithm().signatureIdentifier();
        byte[] signature = signing.sign(MESSAGE);

        assertThat(IntStream.range(0, 200)
                        .parallel()
                        .filter(i -> key.verify(id, i % 2 == 0 ? MESSAGE : new byte[i], signature)
                                .isValid())
                        .toArray())
                .containsExactly(IntStream.range(0, 100).map(i -> 2 * i).toArray());
    }

    @ParameterizedTest
    @CsvSource({
        "DSA, 2048, SHA256withDSA, 2.16.840.1.101.3.4.3.2, DSA-2048, 0",
        "DSA, 1024, SHA1withDSA, 1.2.840.10040.4.3, DSA-1024, 2",
        "RSA, 1024, SHA224withRSA, 1.2.840.113549.1.1.14, RSA-1024, 1",
        "EC, 256, SHA1withECDSA, 1.2.840.10045.4.1, EC named P-256, 1",
        "EC, 384, SHA384withECDSAinP1363Format, 0.4.0.127.0.7.1.1.4.1.4, EC named P-384, 0"
    })
    void whatOnlyOthersSignWithIsVerifiedWithItsWarnings(
            String type, int size, String algorithm, String oid, String description, int warnings)
            throws GeneralSecurityException {
        KeyPair pair = pair(type, size);
        var key = VerifyingKey.of(info(pair));
        byte[] signature = sign(algorithm, pair, MESSAGE);

        assertThat(key.description()).isEqualTo(description);
        assertThat(key.verify(identifier(oid), MESSAGE, signature))
                .isInstanceOfSatisfying(
                        Verdict.Valid.class,
                        valid -> assertThat(valid.warnings()).hasSize(warnings));
        assertThat(key.verify(identifier(oid), new byte[1], signature)).isInstanceOf(Verdict.Invalid.class);
    }

    @Test
    void aBareKeyTypeTakesItsHashFromTheSignerInfo() throws GeneralSecurityException {
        KeyPair pair = pair("RSA", 2048);
        var key = VerifyingKey.of(info(pair));
        var bare = new AlgorithmIdentifier(PKCSObjectIdentifiers.rsaEncryption, DERNull.INSTANCE);
        byte[] signature = sign("SHA384withRSA", pair, MESSAGE);

        assertThat(key.verify(bare, Digest.SHA_384, MESSAGE, signature).isValid())
                .isTrue();
        assertThat(key.verify(bare, Digest.SHA_256, MESSAGE, signature)).isInstanceOf(Verdict.Invalid.class);
        assertThat(key.verify(bare, MESSAGE, signature)).isInstanceOf(Verdict.Unsupported.class);
    }

    @Test
    void shakeCompletesNoClassicalIdentifier() throws GeneralSecurityException {
        var bare = new AlgorithmIdentifier(PKCSObjectIdentifiers.rsaEncryption, DERNull.INSTANCE);

        assertThat(VerifyingKey.of(info(pair("RSA", 2048))).verify(bare, Digest.SHAKE256, MESSAGE, new byte[256]))
                .isInstanceOf(Verdict.Unsupported.class);
    }

    @Test
    void aDigestInfoWithoutNullIsValidWithAWarning() throws GeneralSecurityException, IOException {
        KeyPair pair = pair("RSA", 2048);
        byte[] digestInfo = new DigestInfo(Digest.SHA_256.identifier(), Digest.SHA_256.hash(MESSAGE)).getEncoded();

        assertThat(VerifyingKey.of(info(pair))
                        .verify(identifier("1.2.840.113549.1.1.11"), MESSAGE, sign("NONEwithRSA", pair, digestInfo)))
                .isInstanceOfSatisfying(
                        Verdict.Valid.class,
                        valid -> assertThat(valid.warnings())
                                .singleElement()
                                .asString()
                                .contains("NULL"));
    }

    @Test
    void aNamedCurveIsTheSameKeyAsItsExplicitForm() throws GeneralSecurityException {
        var named = VerifyingKey.of(info(pair("EC", 256)));
        var explicit = VerifyingKey.of(named.icaoForm());

        assertThat(explicit.description()).isEqualTo("EC explicit P-256");
        assertThat(explicit)
                .isEqualTo(named)
                .hasSameHashCodeAs(named)
                .isNotEqualTo(VerifyingKey.of(info(pair("EC", 256))));
    }

    @Test
    void aKnownCurveWithAnotherGeneratorIsNotKnown() throws GeneralSecurityException {
        KeyPair pair = pair("EC", 256);
        var generator = new X9ECPoint(P256.getG().multiply(BigInteger.TWO), false);
        var key = on(new X9ECParameters(P256.getCurve(), generator, P256.getN(), P256.getH()), pair);

        assertThat(key.usable()).isFalse();
        assertThat(key.verify(identifier("1.2.840.10045.4.3.2"), MESSAGE, sign("SHA256withECDSA", pair, MESSAGE)))
                .isInstanceOf(Verdict.Unsupported.class);
    }

    @Test
    void aCurveWithoutItsCofactorIsReadButRewritten() throws GeneralSecurityException {
        var key = on(
                new X9ECParameters(P256.getCurve(), new X9ECPoint(P256.getG(), false), P256.getN()), pair("EC", 256));

        assertThat(key.description()).isEqualTo("EC explicit P-256");
        assertThat(X9ECParameters.getInstance(key.icaoForm().getAlgorithm().getParameters())
                        .getH())
                .isOne();
    }

    @Test
    void anUnknownAlgorithmIsUnsupportedButAnotherFamilysIsInvalid() {
        SigningKey signing = ThrowAwayKeys.generate(Algorithms.named("ML-DSA-44"));
        var key = VerifyingKey.of(signing.publicKey());
        byte[] signature = signing.sign(MESSAGE);

        assertThat(key.verify(identifier("2.999.1"), MESSAGE, signature)).isInstanceOf(Verdict.Unsupported.class);
        for (String other : List.of("ML-DSA-65", "ECDSA-P256", "RSA-PSS-2048")) {
            assertThat(key.verify(Algorithms.named(other).signatureIdentifier(), MESSAGE, signature))
                    .isInstanceOf(Verdict.Invalid.class);
        }
    }

    @ParameterizedTest
    @CsvSource({"ML-DSA-44", "ECDSA-P256", "RSA-PSS-2048", "Falcon-512", "MLDSA44-ECDSA-P256-SHA256"})
    void aDamagedKeyVerifiesNothingAndThrowsNothing(String name) {
        SigningKey signing = ThrowAwayKeys.generate(Algorithms.named(name));
        byte[] signature = signing.sign(MESSAGE);
        var random = new Random(2);
        for (int i = 0; i < 50; i++) {
            byte[] bits = signing.publicKey().getPublicKeyData().getOctets();
            bits[i < 10 ? i : random.nextInt(bits.length)] ^= 0x10;
            var key =
                    VerifyingKey.of(new SubjectPublicKeyInfo(signing.publicKey().getAlgorithm(), bits));
            assertThat(key.verify(signing.algorithm().signatureIdentifier(), MESSAGE, signature))
                    .isInstanceOf(Verdict.Invalid.class);
        }
    }

    private static VerifyingKey on(X9ECParameters curve, KeyPair pair) {
        return VerifyingKey.of(new SubjectPublicKeyInfo(
                new AlgorithmIdentifier(X9ObjectIdentifiers.id_ecPublicKey, curve),
                info(pair).getPublicKeyData().getOctets()));
    }

    private static AlgorithmIdentifier identifier(String oid) {
        return new AlgorithmIdentifier(new ASN1ObjectIdentifier(oid));
    }

    private static KeyPair pair(String type, int size) throws GeneralSecurityException {
        var generator = KeyPairGenerator.getInstance(type);
        generator.initialize(size);
        return generator.generateKeyPair();
    }

    private static SubjectPublicKeyInfo info(KeyPair pair) {
        return SubjectPublicKeyInfo.getInstance(pair.getPublic().getEncoded());
    }

    private static byte[] sign(String algorithm, KeyPair pair, byte[] message) throws GeneralSecurityException {
        var signer = Signature.getInstance(algorithm);
        signer.initSign(pair.getPrivate());
        signer.update(message);
        return signer.sign();
    }
}
