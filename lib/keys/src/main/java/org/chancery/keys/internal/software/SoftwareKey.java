package org.chancery.keys.internal.software;

import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.crypto.params.AsymmetricKeyParameter;
import org.chancery.keys.Algorithm;
import org.chancery.keys.SigningKey;
import org.chancery.keys.internal.scheme.SingleScheme;

/** A private key in this process's memory. */
public final class SoftwareKey implements SigningKey {
    private final Algorithm algorithm;
    private final SingleScheme scheme;
    private final AsymmetricKeyParameter privateKey;
    private final SubjectPublicKeyInfo publicKey;

    public SoftwareKey(Algorithm algorithm, AsymmetricKeyParameter privateKey) {
        this.algorithm = algorithm;
        this.scheme = SingleScheme.of(algorithm);
        this.privateKey = privateKey;
        this.publicKey = scheme.publicKeyOf(privateKey);
    }

    @Override
    public Algorithm algorithm() {
        return algorithm;
    }

    @Override
    public SubjectPublicKeyInfo publicKey() {
        return publicKey;
    }

    @Override
    public byte[] sign(byte[] message) {
        return scheme.sign(privateKey, message);
    }
}
