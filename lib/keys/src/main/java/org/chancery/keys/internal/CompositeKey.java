package org.chancery.keys.internal;

import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.util.Arrays;
import org.chancery.keys.Algorithm;
import org.chancery.keys.SigningKey;
import org.chancery.keys.internal.scheme.Composite;

/** Two halves that sign as one. If either fails, nothing comes out. */
public final class CompositeKey implements SigningKey {
    private final Algorithm algorithm;
    private final SubjectPublicKeyInfo publicKey;
    private final SigningKey mlDsa;
    private final SigningKey classical;

    public CompositeKey(Algorithm algorithm, Composite scheme, SigningKey mlDsa, SigningKey classical) {
        this.algorithm = algorithm;
        this.publicKey = scheme.join(mlDsa.publicKey(), classical.publicKey());
        this.mlDsa = mlDsa;
        this.classical = classical;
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
        return Arrays.concatenate(mlDsa.sign(message), classical.sign(message));
    }

    /** It is verified whole, so either half may be at fault. */
    @Override
    public void signedWrongly() {
        mlDsa.signedWrongly();
        classical.signedWrongly();
    }

    /** A call is with one half at a time, and the narrower sets the pace. */
    @Override
    public int callsAtOnce() {
        return 2 * Math.min(mlDsa.callsAtOnce(), classical.callsAtOnce());
    }
}
