package org.chancery.keys.verification;

import java.security.GeneralSecurityException;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;

/** A post-quantum key, which serves one algorithm and no other. */
record PureKey(SubjectPublicKeyInfo canonical, SignatureScheme.Pure own, Verifier verifier) implements KeyMaterial {
    /** Safe for many threads at once. An exception means that the signature is malformed. */
    interface Verifier {
        Verdict verify(byte[] message, byte[] signature) throws GeneralSecurityException;
    }

    @Override
    public String description() {
        return own.name();
    }

    @Override
    public boolean weak() {
        return false;
    }

    @Override
    public boolean postQuantum() {
        return true;
    }

    @Override
    public boolean suits(SignatureScheme scheme) {
        return own.equals(scheme);
    }

    @Override
    public Verdict verify(SignatureScheme scheme, byte[] message, byte[] signature) throws GeneralSecurityException {
        return verifier.verify(message, signature);
    }
}
