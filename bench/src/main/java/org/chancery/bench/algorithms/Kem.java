package org.chancery.bench.algorithms;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.List;
import org.bouncycastle.asn1.pkcs.RSAPublicKey;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.crypto.SecretWithEncapsulation;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.generators.KDF2BytesGenerator;
import org.bouncycastle.crypto.generators.MLKEMKeyPairGenerator;
import org.bouncycastle.crypto.generators.RSAKeyPairGenerator;
import org.bouncycastle.crypto.kems.MLKEMExtractor;
import org.bouncycastle.crypto.kems.MLKEMGenerator;
import org.bouncycastle.crypto.kems.RSAKEMExtractor;
import org.bouncycastle.crypto.kems.RSAKEMGenerator;
import org.bouncycastle.crypto.params.AsymmetricKeyParameter;
import org.bouncycastle.crypto.params.MLKEMKeyGenerationParameters;
import org.bouncycastle.crypto.params.MLKEMParameters;
import org.bouncycastle.crypto.params.MLKEMPrivateKeyParameters;
import org.bouncycastle.crypto.params.MLKEMPublicKeyParameters;
import org.bouncycastle.crypto.params.RSAKeyGenerationParameters;
import org.bouncycastle.crypto.params.RSAKeyParameters;
import org.bouncycastle.crypto.params.X25519PrivateKeyParameters;
import org.bouncycastle.crypto.params.X25519PublicKeyParameters;

/** A way to agree on a secret with the holder of a public key, all from Bouncy Castle. */
sealed interface Kem {
    int SECRET_BYTES = 32;

    record Encapsulation(byte[] secret, byte[] ciphertext) {
        static Encapsulation of(SecretWithEncapsulation made) {
            return new Encapsulation(made.getSecret(), made.getEncapsulation());
        }
    }

    static List<Kem> all() {
        return List.of(
                new MlKem("ML-KEM-512", MLKEMParameters.ml_kem_512),
                new MlKem("ML-KEM-768", MLKEMParameters.ml_kem_768),
                new MlKem("ML-KEM-1024", MLKEMParameters.ml_kem_1024),
                new X25519("X25519"),
                new Rsa("RSA-KEM-2048", 2048),
                new Rsa("RSA-KEM-3072", 3072));
    }

    String name();

    AsymmetricCipherKeyPair generate(SecureRandom random);

    Encapsulation encapsulate(AsymmetricKeyParameter publicKey, SecureRandom random);

    byte[] decapsulate(AsymmetricKeyParameter privateKey, byte[] ciphertext);

    byte[] encode(AsymmetricKeyParameter publicKey);

    /** FIPS 203. */
    record MlKem(String name, MLKEMParameters parameters) implements Kem {
        @Override
        public AsymmetricCipherKeyPair generate(SecureRandom random) {
            var generator = new MLKEMKeyPairGenerator();
            generator.init(new MLKEMKeyGenerationParameters(random, parameters));
            return generator.generateKeyPair();
        }

        @Override
        public Encapsulation encapsulate(AsymmetricKeyParameter publicKey, SecureRandom random) {
            return Encapsulation.of(new MLKEMGenerator(random).generateEncapsulated(publicKey));
        }

        @Override
        public byte[] decapsulate(AsymmetricKeyParameter privateKey, byte[] ciphertext) {
            return new MLKEMExtractor((MLKEMPrivateKeyParameters) privateKey).extractSecret(ciphertext);
        }

        @Override
        public byte[] encode(AsymmetricKeyParameter publicKey) {
            return ((MLKEMPublicKeyParameters) publicKey).getEncoded();
        }
    }

    /** As in TLS: the sender makes a key for the occasion, whose public half is the ciphertext. */
    record X25519(String name) implements Kem {
        @Override
        public AsymmetricCipherKeyPair generate(SecureRandom random) {
            var key = new X25519PrivateKeyParameters(random);
            return new AsymmetricCipherKeyPair(key.generatePublicKey(), key);
        }

        @Override
        public Encapsulation encapsulate(AsymmetricKeyParameter publicKey, SecureRandom random) {
            AsymmetricCipherKeyPair own = generate(random);
            return new Encapsulation(decapsulate(own.getPrivate(), encode(publicKey)), encode(own.getPublic()));
        }

        @Override
        public byte[] decapsulate(AsymmetricKeyParameter privateKey, byte[] ciphertext) {
            byte[] secret = new byte[SECRET_BYTES];
            ((X25519PrivateKeyParameters) privateKey)
                    .generateSecret(new X25519PublicKeyParameters(ciphertext), secret, 0);
            return secret;
        }

        @Override
        public byte[] encode(AsymmetricKeyParameter publicKey) {
            return ((X25519PublicKeyParameters) publicKey).getEncoded();
        }
    }

    /** RSA-KEM of ISO/IEC 18033-2, with KDF2 and SHA-256. */
    record Rsa(String name, int bits) implements Kem {
        private static final BigInteger PUBLIC_EXPONENT = BigInteger.valueOf(65_537);
        private static final int PRIME_CERTAINTY = 144;

        @Override
        public AsymmetricCipherKeyPair generate(SecureRandom random) {
            var generator = new RSAKeyPairGenerator();
            generator.init(new RSAKeyGenerationParameters(PUBLIC_EXPONENT, random, bits, PRIME_CERTAINTY));
            return generator.generateKeyPair();
        }

        @Override
        public Encapsulation encapsulate(AsymmetricKeyParameter publicKey, SecureRandom random) {
            return Encapsulation.of(
                    new RSAKEMGenerator(SECRET_BYTES, derivation(), random).generateEncapsulated(publicKey));
        }

        @Override
        public byte[] decapsulate(AsymmetricKeyParameter privateKey, byte[] ciphertext) {
            return new RSAKEMExtractor((RSAKeyParameters) privateKey, SECRET_BYTES, derivation())
                    .extractSecret(ciphertext);
        }

        @Override
        public byte[] encode(AsymmetricKeyParameter publicKey) {
            var key = (RSAKeyParameters) publicKey;
            try {
                return new RSAPublicKey(key.getModulus(), key.getExponent()).getEncoded();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private static KDF2BytesGenerator derivation() {
            return new KDF2BytesGenerator(new SHA256Digest());
        }
    }
}
