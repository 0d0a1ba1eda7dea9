package org.chancery.keys.internal.scheme;

import java.math.BigInteger;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.RSAPublicKey;
import org.bouncycastle.asn1.pkcs.RSASSAPSSparams;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.DigestInfo;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.crypto.Signer;
import org.bouncycastle.crypto.engines.RSABlindedEngine;
import org.bouncycastle.crypto.generators.RSAKeyPairGenerator;
import org.bouncycastle.crypto.params.AsymmetricKeyParameter;
import org.bouncycastle.crypto.params.RSAKeyGenerationParameters;
import org.bouncycastle.crypto.params.RSAPrivateCrtKeyParameters;
import org.bouncycastle.crypto.signers.PSSSigner;
import org.bouncycastle.crypto.signers.RSADigestSigner;
import org.bouncycastle.crypto.util.DigestFactory;
import org.chancery.keys.Digest;

/** RSA as RFC 4055 profiles it. PSS uses one hash throughout, and a salt as long as the hash. */
public record Rsa(int bits, Padding padding, Digest digest) implements SingleScheme {
    public static final BigInteger PUBLIC_EXPONENT = BigInteger.valueOf(65537);

    private static final int PRIME_CERTAINTY = 144;

    public enum Padding {
        PSS,
        PKCS1
    }

    @Override
    public boolean postQuantum() {
        return false;
    }

    @Override
    public AlgorithmIdentifier signatureIdentifier() {
        return switch (padding) {
            case PSS -> new AlgorithmIdentifier(PKCSObjectIdentifiers.id_RSASSA_PSS, pssParameters());
            case PKCS1 -> new AlgorithmIdentifier(pkcs1Oid(), DERNull.INSTANCE);
        };
    }

    private RSASSAPSSparams pssParameters() {
        return new RSASSAPSSparams(
                hashWithNull(),
                new AlgorithmIdentifier(PKCSObjectIdentifiers.id_mgf1, hashWithNull()),
                new ASN1Integer(digest.length()),
                RSASSAPSSparams.DEFAULT_TRAILER_FIELD);
    }

    /** Inside RSA's own structures a hash identifier carries NULL (RFC 4055, 2.1; RFC 8017, A.2.4). */
    private AlgorithmIdentifier hashWithNull() {
        return new AlgorithmIdentifier(digest.identifier().getAlgorithm(), DERNull.INSTANCE);
    }

    private ASN1ObjectIdentifier pkcs1Oid() {
        return switch (digest) {
            case SHA_256 -> PKCSObjectIdentifiers.sha256WithRSAEncryption;
            case SHA_384 -> PKCSObjectIdentifiers.sha384WithRSAEncryption;
            case SHA_512 -> PKCSObjectIdentifiers.sha512WithRSAEncryption;
            case SHA_1, SHA_224, SHAKE128, SHAKE256 ->
                throw new IllegalStateException("Nothing is signed with " + digest);
        };
    }

    @Override
    public int signatureLength() {
        return bits / Byte.SIZE;
    }

    @Override
    public boolean fits(SubjectPublicKeyInfo key) {
        return permits(key.getAlgorithm())
                && RSAPublicKey.getInstance(key.getPublicKeyData().getOctets())
                                .getModulus()
                                .bitLength()
                        == bits;
    }

    /** A key may be restricted to PSS, and further to one hash and a shortest salt (RFC 4055, 3.3). */
    private boolean permits(AlgorithmIdentifier keyType) {
        if (!keyType.getAlgorithm().equals(PKCSObjectIdentifiers.id_RSASSA_PSS)) {
            return keyType.getAlgorithm().equals(PKCSObjectIdentifiers.rsaEncryption);
        }
        ASN1Encodable restriction = keyType.getParameters();
        return padding == Padding.PSS && (restriction == null || meets(RSASSAPSSparams.getInstance(restriction)));
    }

    private boolean meets(RSASSAPSSparams restriction) {
        AlgorithmIdentifier maskHash = AlgorithmIdentifier.getInstance(
                restriction.getMaskGenAlgorithm().getParameters());
        ASN1ObjectIdentifier hash = digest.identifier().getAlgorithm();
        return restriction.getHashAlgorithm().getAlgorithm().equals(hash)
                && maskHash.getAlgorithm().equals(hash)
                && restriction.getSaltLength().intValueExact() <= digest.length();
    }

    @Override
    public SubjectPublicKeyInfo publicKey(byte[] value) {
        var numbers = RSAPublicKey.getInstance(value);
        return publicKey(numbers.getModulus(), numbers.getPublicExponent());
    }

    public SubjectPublicKeyInfo publicKey(BigInteger modulus, BigInteger exponent) {
        return new SubjectPublicKeyInfo(
                new AlgorithmIdentifier(PKCSObjectIdentifiers.rsaEncryption, DERNull.INSTANCE),
                Primitives.der(new RSAPublicKey(modulus, exponent)));
    }

    /** Any odd number stands for the modulus, since finding primes takes seconds. */
    public SubjectPublicKeyInfo publicKeyWithoutPrimes() {
        return publicKey(
                new BigInteger(bits, Primitives.RANDOM).setBit(bits - 1).setBit(0), PUBLIC_EXPONENT);
    }

    /** What PKCS#1 v1.5 pads and signs. */
    public byte[] digestInfo(byte[] message) {
        return Primitives.der(new DigestInfo(hashWithNull(), digest.hash(message)));
    }

    @Override
    public AsymmetricKeyParameter generate() {
        return Primitives.generate(
                new RSAKeyPairGenerator(),
                new RSAKeyGenerationParameters(PUBLIC_EXPONENT, Primitives.RANDOM, bits, PRIME_CERTAINTY));
    }

    @Override
    public SubjectPublicKeyInfo publicKeyOf(AsymmetricKeyParameter privateKey) {
        RSAPrivateCrtKeyParameters key = (RSAPrivateCrtKeyParameters) privateKey;
        return publicKey(key.getModulus(), key.getPublicExponent());
    }

    @Override
    public byte[] sign(AsymmetricKeyParameter privateKey, byte[] message) {
        var hash = switch (digest) {
            case SHA_256 -> DigestFactory.createSHA256();
            case SHA_384 -> DigestFactory.createSHA384();
            case SHA_512 -> DigestFactory.createSHA512();
            case SHA_1, SHA_224, SHAKE128, SHAKE256 ->
                throw new IllegalStateException("Nothing is signed with " + digest);
        };
        Signer signer = switch (padding) {
            case PSS -> new PSSSigner(new RSABlindedEngine(), hash, digest.length());
            case PKCS1 -> new RSADigestSigner(hash);
        };
        return Primitives.sign(signer, privateKey, message);
    }
}
