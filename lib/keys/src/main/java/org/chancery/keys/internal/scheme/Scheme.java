package org.chancery.keys.internal.scheme;

import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.Digest;

/** A family of signatures with its parameters. Sealed, so that the compiler finds each place a new one must reach. */
public sealed interface Scheme permits Composite, SingleScheme {
    boolean postQuantum();

    /** The hash that goes with it in CMS. */
    Digest digest();

    AlgorithmIdentifier signatureIdentifier();

    int signatureLength();

    default boolean signatureLengthVaries() {
        return false;
    }

    /** May throw any unchecked exception for a damaged key. */
    boolean fits(SubjectPublicKeyInfo key);
}
