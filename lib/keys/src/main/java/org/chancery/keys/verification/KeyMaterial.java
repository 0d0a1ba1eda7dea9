package org.chancery.keys.verification;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.List;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;

/** A decoded public key of one family. Immutable. */
interface KeyMaterial {
    Verdict VALID = new Verdict.Valid(List.of());
    Verdict MISMATCH = new Verdict.Invalid("the signature does not match the signed bytes and the key");

    String description();

    /** One encoding for each key, however it arrived, and in the form that Doc 9303 asks for. */
    SubjectPublicKeyInfo canonical();

    /** Below 112 bits of security (NIST SP 800-131A). */
    boolean weak();

    default boolean postQuantum() {
        return false;
    }

    boolean suits(SignatureScheme scheme);

    /** Only called with a scheme that suits. An exception means that the signature is malformed. */
    Verdict verify(SignatureScheme scheme, byte[] message, byte[] signature)
            throws GeneralSecurityException, IOException;

    static Verdict verdict(boolean matches) {
        return matches ? VALID : MISMATCH;
    }
}
