package org.chancery.keys.internal.scheme;

import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.crypto.params.AsymmetricKeyParameter;
import org.chancery.keys.Digest;

/** One key of a composite. Whatever it is given, it signs only as that composite's half. */
public record Half(Binding binding, SingleScheme scheme) implements SingleScheme {
    @Override
    public boolean postQuantum() {
        return scheme.postQuantum();
    }

    @Override
    public Digest digest() {
        return scheme.digest();
    }

    @Override
    public AlgorithmIdentifier signatureIdentifier() {
        return scheme.signatureIdentifier();
    }

    @Override
    public boolean signatureLengthVaries() {
        return scheme.signatureLengthVaries();
    }

    @Override
    public int signatureLength() {
        return scheme.signatureLength();
    }

    @Override
    public boolean fits(SubjectPublicKeyInfo key) {
        return scheme.fits(key);
    }

    @Override
    public AsymmetricKeyParameter generate() {
        return scheme.generate();
    }

    @Override
    public SubjectPublicKeyInfo publicKey(byte[] value) {
        return scheme.publicKey(value);
    }

    @Override
    public SubjectPublicKeyInfo publicKeyOf(AsymmetricKeyParameter privateKey) {
        return scheme.publicKeyOf(privateKey);
    }

    @Override
    public byte[] sign(AsymmetricKeyParameter privateKey, byte[] message) {
        byte[] representative = binding.representative(message);
        return scheme instanceof MlDsa mlDsa
                ? mlDsa.sign(privateKey, representative, binding.context())
                : scheme.sign(privateKey, representative);
    }
}
