package org.chancery.keys.internal.scheme;

import java.math.BigInteger;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.asn1.x9.X9ECPoint;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.bouncycastle.crypto.digests.NullDigest;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.crypto.generators.ECKeyPairGenerator;
import org.bouncycastle.crypto.params.AsymmetricKeyParameter;
import org.bouncycastle.crypto.params.ECKeyGenerationParameters;
import org.bouncycastle.crypto.params.ECNamedDomainParameters;
import org.bouncycastle.crypto.params.ECPrivateKeyParameters;
import org.bouncycastle.crypto.signers.DSADigestSigner;
import org.bouncycastle.crypto.signers.ECDSASigner;
import org.bouncycastle.math.ec.ECPoint;
import org.bouncycastle.math.ec.FixedPointCombMultiplier;
import org.chancery.keys.Digest;

/** ECDSA on a prime curve. */
public record Ecdsa(ASN1ObjectIdentifier curve, Digest digest) implements SingleScheme {
    @Override
    public boolean postQuantum() {
        return false;
    }

    @Override
    public AlgorithmIdentifier signatureIdentifier() {
        return new AlgorithmIdentifier(
                switch (digest) {
                    case SHA_256 -> X9ObjectIdentifiers.ecdsa_with_SHA256;
                    case SHA_384 -> X9ObjectIdentifiers.ecdsa_with_SHA384;
                    case SHA_512 -> X9ObjectIdentifiers.ecdsa_with_SHA512;
                    case SHA_1, SHA_224, SHAKE128, SHAKE256 ->
                        throw new IllegalStateException("Nothing is signed with " + digest);
                });
    }

    @Override
    public int signatureLength() {
        BigInteger largest = domain().getN().subtract(BigInteger.ONE);
        return signature(largest, largest).length;
    }

    public int bits() {
        return domain().getN().bitLength();
    }

    /** The curve's name in DER. */
    public byte[] encodedName() {
        return Primitives.der(curve);
    }

    @Override
    public boolean signatureLengthVaries() {
        return true;
    }

    @Override
    public boolean fits(SubjectPublicKeyInfo key) {
        return key.getAlgorithm().getAlgorithm().equals(X9ObjectIdentifiers.id_ecPublicKey)
                && isCurve(key.getAlgorithm().getParameters())
                && !domain().getCurve()
                        .decodePoint(key.getPublicKeyData().getOctets())
                        .isInfinity();
    }

    /** Whether these parameters, named or explicit, are this curve with its standard generator. */
    public boolean isCurve(ASN1Encodable parameters) {
        if (parameters.toASN1Primitive() instanceof ASN1ObjectIdentifier name) {
            return name.equals(curve);
        }
        X9ECParameters given = X9ECParameters.getInstance(parameters);
        X9ECParameters own = domain();
        return given.getN().equals(own.getN())
                && given.getCurve().equals(own.getCurve())
                && given.getG().equals(own.getG())
                && (given.getH() == null || given.getH().equals(own.getH()));
    }

    /** Explicit parameters with the cofactor, and uncompressed points (Doc 9303 Part 12, 4.1.6.3). */
    @Override
    public SubjectPublicKeyInfo publicKey(byte[] point) {
        X9ECParameters own = domain();
        X9ECParameters explicit = new X9ECParameters(
                own.getCurve(), new X9ECPoint(own.getG(), false), own.getN(), own.getH(), own.getSeed());
        return new SubjectPublicKeyInfo(
                new AlgorithmIdentifier(X9ObjectIdentifiers.id_ecPublicKey, explicit.toASN1Primitive()),
                own.getCurve().decodePoint(point).getEncoded(false));
    }

    /** The two numbers as X.509 and CMS carry them. */
    public byte[] signature(BigInteger r, BigInteger s) {
        return Primitives.der(new DERSequence(new ASN1Integer(r), new ASN1Integer(s)));
    }

    @Override
    public AsymmetricKeyParameter generate() {
        return Primitives.generate(
                new ECKeyPairGenerator(),
                new ECKeyGenerationParameters(new ECNamedDomainParameters(curve, domain()), Primitives.RANDOM));
    }

    @Override
    public SubjectPublicKeyInfo publicKeyOf(AsymmetricKeyParameter privateKey) {
        ECPrivateKeyParameters key = (ECPrivateKeyParameters) privateKey;
        ECPoint point =
                new FixedPointCombMultiplier().multiply(key.getParameters().getG(), key.getD());
        return publicKey(point.getEncoded(false));
    }

    @Override
    public byte[] sign(AsymmetricKeyParameter privateKey, byte[] message) {
        return Primitives.sign(
                new DSADigestSigner(new ECDSASigner(), new NullDigest()), privateKey, digest.hash(message));
    }

    private X9ECParameters domain() {
        X9ECParameters optimized = CustomNamedCurves.getByOID(curve);
        return optimized != null ? optimized : ECNamedCurveTable.getByOID(curve);
    }
}
