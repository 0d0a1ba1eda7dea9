package org.chancery.keys;

import org.bouncycastle.asn1.x509.AlgorithmIdentifier;

/** One entry of the catalogue: all that Chancery knows about a way to sign. */
public interface Algorithm {
    /** The standard's name, such as {@code ML-DSA-44}, {@code RSA-PSS-3072} or {@code ECDSA-brainpoolP256r1}. */
    String name();

    Standing standing();

    boolean postQuantum();

    /** The hash that goes with it in CMS, and by default over the data groups. */
    Digest digest();

    /** As written in certificates, CRLs, requests and SignerInfos. */
    AlgorithmIdentifier signatureIdentifier();
}
