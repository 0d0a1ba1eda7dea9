package org.chancery.keys.internal;

import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.Algorithm;
import org.chancery.keys.SigningKey;
import org.chancery.keys.SigningObserver;
import org.chancery.keys.VaultException;

/** A key whose calls are timed and counted. */
public final class ObservedKey implements SigningKey {
    private final SigningKey key;
    private final SigningObserver observer;

    public ObservedKey(SigningKey key, SigningObserver observer) {
        this.key = key;
        this.observer = observer;
    }

    @Override
    public Algorithm algorithm() {
        return key.algorithm();
    }

    @Override
    public SubjectPublicKeyInfo publicKey() {
        return key.publicKey();
    }

    @Override
    public byte[] sign(byte[] message) {
        long begun = System.nanoTime();
        try {
            byte[] signature = key.sign(message);
            observer.answered(System.nanoTime() - begun);
            return signature;
        } catch (VaultException e) {
            observer.failed();
            throw e;
        }
    }

    @Override
    public void signedWrongly() {
        observer.signedWrongly();
        key.signedWrongly();
    }

    @Override
    public int callsAtOnce() {
        return key.callsAtOnce();
    }
}
