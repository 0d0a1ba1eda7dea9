package org.chancery.keys.internal.scheme;

import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.crypto.generators.SLHDSAKeyPairGenerator;
import org.bouncycastle.crypto.params.AsymmetricKeyParameter;
import org.bouncycastle.crypto.params.ParametersWithRandom;
import org.bouncycastle.crypto.params.SLHDSAKeyGenerationParameters;
import org.bouncycastle.crypto.params.SLHDSAParameters;
import org.bouncycastle.crypto.params.SLHDSAPrivateKeyParameters;
import org.bouncycastle.crypto.signers.SLHDSASigner;
import org.chancery.keys.Digest;

/**
 * Pure, hedged SLH-DSA with an empty context (FIPS 205, RFC 9909).
 *
 * @param parameterSet its {@code CKA_PARAMETER_SET} in PKCS#11 3.2
 * @param digest for CMS: a hash of the family and strength of the set's own (RFC 9814)
 */
public record SlhDsa(
        ASN1ObjectIdentifier oid, SLHDSAParameters parameters, int parameterSet, int signatureLength, Digest digest)
        implements SingleScheme {
    @Override
    public boolean postQuantum() {
        return true;
    }

    @Override
    public AlgorithmIdentifier signatureIdentifier() {
        return new AlgorithmIdentifier(oid);
    }

    /** A public key is a seed and a root. */
    @Override
    public boolean fits(SubjectPublicKeyInfo key) {
        return key.getAlgorithm().equals(signatureIdentifier())
                && key.getPublicKeyData().getOctets().length == 2 * parameters.getN();
    }

    @Override
    public SubjectPublicKeyInfo publicKey(byte[] value) {
        return new SubjectPublicKeyInfo(signatureIdentifier(), value);
    }

    @Override
    public AsymmetricKeyParameter generate() {
        return Primitives.generate(
                new SLHDSAKeyPairGenerator(), new SLHDSAKeyGenerationParameters(Primitives.RANDOM, parameters));
    }

    @Override
    public SubjectPublicKeyInfo publicKeyOf(AsymmetricKeyParameter privateKey) {
        return publicKey(((SLHDSAPrivateKeyParameters) privateKey).getEncodedPublicKey());
    }

    @Override
    public byte[] sign(AsymmetricKeyParameter privateKey, byte[] message) {
        var signer = new SLHDSASigner();
        signer.init(true, new ParametersWithRandom(privateKey, Primitives.RANDOM));
        return signer.generateSignature(message);
    }
}
