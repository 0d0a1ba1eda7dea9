package org.chancery.keys;

import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;

/** A private key that signs where it lies. Nothing here reveals it. Safe for many threads at once. */
public interface SigningKey {
    Algorithm algorithm();

    /** The public half as Doc 9303 wants it in a certificate: an EC key has explicit parameters. */
    SubjectPublicKeyInfo publicKey();

    /**
     * Signs the whole message, and returns the signature as X.509 and CMS carry it. A faulty device can return a wrong
     * one, so it must be verified before anyone sees it. One call makes at most one signature, even if it fails.
     *
     * @throws VaultException if the vault cannot sign
     */
    byte[] sign(byte[] message);

    /** How many calls its vault serves side by side. Further ones wait for their turn. */
    default int callsAtOnce() {
        return Runtime.getRuntime().availableProcessors();
    }

    /** Called by whoever found one of its signatures wrong, for a {@link SigningObserver}. */
    default void signedWrongly() {}
}
