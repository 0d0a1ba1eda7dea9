package org.chancery.keys.internal.scheme;

import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.crypto.params.AsymmetricKeyParameter;
import org.chancery.keys.Digest;

/** A family of signatures with its parameters. Sealed, so that the compiler finds each place a new one must reach. */
public sealed interface Scheme permits Ecdsa, MlDsa, Rsa {
    boolean postQuantum();

    Digest digest();

    AlgorithmIdentifier signatureIdentifier();

    int signatureLength();

    /** May throw any unchecked exception for a damaged key. */
    boolean fits(SubjectPublicKeyInfo key);

    /** A new private key in memory. */
    AsymmetricKeyParameter generate();

    SubjectPublicKeyInfo publicKeyOf(AsymmetricKeyParameter privateKey);

    byte[] sign(AsymmetricKeyParameter privateKey, byte[] message);
}
