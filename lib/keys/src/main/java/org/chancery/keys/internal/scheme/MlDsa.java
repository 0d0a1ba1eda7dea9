package org.chancery.keys.internal.scheme;

import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.crypto.generators.MLDSAKeyPairGenerator;
import org.bouncycastle.crypto.params.AsymmetricKeyParameter;
import org.bouncycastle.crypto.params.MLDSAKeyGenerationParameters;
import org.bouncycastle.crypto.params.MLDSAParameters;
import org.bouncycastle.crypto.params.MLDSAPrivateKeyParameters;
import org.bouncycastle.crypto.params.ParametersWithContext;
import org.bouncycastle.crypto.params.ParametersWithRandom;
import org.bouncycastle.crypto.signers.MLDSASigner;
import org.chancery.keys.Digest;

/**
 * Pure, hedged ML-DSA with an empty context (FIPS 204, RFC 9881).
 *
 * @param parameterSet its {@code CKA_PARAMETER_SET} in PKCS#11 3.2
 */
public record MlDsa(
        ASN1ObjectIdentifier oid,
        MLDSAParameters parameters,
        int parameterSet,
        int publicKeyLength,
        int signatureLength)
        implements SingleScheme {
    @Override
    public boolean postQuantum() {
        return true;
    }

    /** The one hash that RFC 9882 requires of every implementation, for all three parameter sets. */
    @Override
    public Digest digest() {
        return Digest.SHA_512;
    }

    @Override
    public AlgorithmIdentifier signatureIdentifier() {
        return new AlgorithmIdentifier(oid);
    }

    @Override
    public boolean fits(SubjectPublicKeyInfo key) {
        return key.getAlgorithm().equals(signatureIdentifier())
                && key.getPublicKeyData().getOctets().length == publicKeyLength;
    }

    @Override
    public SubjectPublicKeyInfo publicKey(byte[] value) {
        return new SubjectPublicKeyInfo(signatureIdentifier(), value);
    }

    @Override
    public AsymmetricKeyParameter generate() {
        return Primitives.generate(
                new MLDSAKeyPairGenerator(), new MLDSAKeyGenerationParameters(Primitives.RANDOM, parameters));
    }

    @Override
    public SubjectPublicKeyInfo publicKeyOf(AsymmetricKeyParameter privateKey) {
        return publicKey(((MLDSAPrivateKeyParameters) privateKey).getPublicKey());
    }

    @Override
    public byte[] sign(AsymmetricKeyParameter privateKey, byte[] message) {
        return Primitives.sign(new MLDSASigner(), privateKey, message);
    }

    byte[] sign(AsymmetricKeyParameter privateKey, byte[] message, byte[] context) {
        var hedged = new ParametersWithRandom(privateKey, Primitives.RANDOM);
        return Primitives.signWith(new MLDSASigner(), new ParametersWithContext(hedged, context), message);
    }
}
