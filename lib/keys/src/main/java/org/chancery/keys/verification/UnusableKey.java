package org.chancery.keys.verification;

import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;

/** A key that is damaged or of an unknown kind. It has the same answer for every signature. */
record UnusableKey(SubjectPublicKeyInfo canonical, String description, Verdict answer) implements KeyMaterial {
    static UnusableKey unknown(SubjectPublicKeyInfo info, String description) {
        return new UnusableKey(
                info, description, new Verdict.Unsupported("keys of type " + description + " are not supported"));
    }

    static UnusableKey damaged(SubjectPublicKeyInfo info) {
        return new UnusableKey(info, "malformed key", new Verdict.Invalid("the public key is malformed"));
    }

    @Override
    public boolean weak() {
        return false;
    }

    @Override
    public boolean suits(SignatureScheme scheme) {
        return false;
    }

    @Override
    public Verdict verify(SignatureScheme scheme, byte[] message, byte[] signature) {
        return answer;
    }
}
