package org.chancery.keys.internal.scheme;

import java.io.IOException;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.crypto.params.AsymmetricKeyParameter;
import org.bouncycastle.crypto.params.ParametersWithRandom;
import org.bouncycastle.pqc.crypto.falcon.FalconKeyGenerationParameters;
import org.bouncycastle.pqc.crypto.falcon.FalconKeyPairGenerator;
import org.bouncycastle.pqc.crypto.falcon.FalconParameters;
import org.bouncycastle.pqc.crypto.falcon.FalconPrivateKeyParameters;
import org.bouncycastle.pqc.crypto.falcon.FalconSigner;
import org.bouncycastle.pqc.crypto.util.PrivateKeyFactory;
import org.bouncycastle.pqc.crypto.util.PrivateKeyInfoFactory;
import org.bouncycastle.util.Arrays;
import org.chancery.keys.Digest;

/** Falcon as submitted to NIST's third round, with compressed signatures. It is not FN-DSA. */
public record Falcon(ASN1ObjectIdentifier oid, FalconParameters parameters, int publicKeyLength, int signatureLength)
        implements SingleScheme {
    @Override
    public boolean postQuantum() {
        return true;
    }

    /** No standard names one. This is as strong as either set, and admitted by Doc 9303. */
    @Override
    public Digest digest() {
        return Digest.SHA_512;
    }

    @Override
    public AlgorithmIdentifier signatureIdentifier() {
        return new AlgorithmIdentifier(oid);
    }

    @Override
    public boolean signatureLengthVaries() {
        return true;
    }

    /** The first byte of a public key names the set. */
    @Override
    public boolean fits(SubjectPublicKeyInfo key) {
        byte[] value = key.getPublicKeyData().getOctets();
        return key.getAlgorithm().equals(signatureIdentifier())
                && value.length == publicKeyLength
                && value[0] == parameters.getLogN();
    }

    @Override
    public SubjectPublicKeyInfo publicKey(byte[] value) {
        return new SubjectPublicKeyInfo(signatureIdentifier(), value);
    }

    @Override
    public AsymmetricKeyParameter generate() {
        return Primitives.generate(
                new FalconKeyPairGenerator(), new FalconKeyGenerationParameters(Primitives.RANDOM, parameters));
    }

    @Override
    public SubjectPublicKeyInfo publicKeyOf(AsymmetricKeyParameter privateKey) {
        byte[] polynomial = ((FalconPrivateKeyParameters) privateKey).getPublicKey();
        return publicKey(Arrays.prepend(polynomial, (byte) parameters.getLogN()));
    }

    /** The rare signature that compresses too badly is dropped and made anew, so that a chip's room can be promised. */
    @Override
    public byte[] sign(AsymmetricKeyParameter privateKey, byte[] message) {
        var signer = new FalconSigner();
        signer.init(true, new ParametersWithRandom(privateKey, Primitives.RANDOM));
        byte[] signature;
        do {
            signature = signer.generateSignature(message);
        } while (signature.length > signatureLength);
        return signature;
    }

    @Override
    public byte[] encode(AsymmetricKeyParameter privateKey) throws IOException {
        return PrivateKeyInfoFactory.createPrivateKeyInfo(privateKey).getEncoded();
    }

    @Override
    public AsymmetricKeyParameter decode(byte[] pkcs8) throws IOException {
        return PrivateKeyFactory.createKey(pkcs8);
    }
}
