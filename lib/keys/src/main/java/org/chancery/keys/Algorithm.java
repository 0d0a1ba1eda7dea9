package org.chancery.keys;

import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.internal.scheme.Scheme;

/** One entry of the catalogue: all that Chancery knows about a way to sign. {@link Algorithms} has them all. */
public final class Algorithm {
    private final String name;
    private final Standing standing;
    private final int strength;
    private final Scheme scheme;

    Algorithm(String name, Standing standing, int strength, Scheme scheme) {
        this.name = name;
        this.standing = standing;
        this.strength = strength;
        this.scheme = scheme;
    }

    /** The standard's name, such as {@code ML-DSA-44}, {@code RSA-PSS-3072} or {@code ECDSA-brainpoolP256r1}. */
    public String name() {
        return name;
    }

    public Standing standing() {
        return standing;
    }

    public boolean postQuantum() {
        return scheme.postQuantum();
    }

    /** In bits, against a classical attacker (NIST SP 800-57; for ML-DSA the collision strength of FIPS 204). */
    public int strength() {
        return strength;
    }

    /** The hash that goes with it in CMS, and by default over the data groups. */
    public Digest digest() {
        return scheme.digest();
    }

    /** As written in certificates, CRLs, requests and SignerInfos. */
    public AlgorithmIdentifier signatureIdentifier() {
        return scheme.signatureIdentifier();
    }

    /** The most bytes that a signature takes, as X.509 and CMS carry it. */
    public int signatureLength() {
        return scheme.signatureLength();
    }

    /** Whether this is a key of the type, size and curve that the algorithm signs with. */
    public boolean fits(SubjectPublicKeyInfo key) {
        try {
            return scheme.fits(key);
        } catch (RuntimeException malformed) {
            // Bouncy Castle reports a damaged structure with any of several unchecked exceptions.
            return false;
        }
    }

    /** The mathematics, for this module's vaults. Not part of the API. */
    public Scheme scheme() {
        return scheme;
    }

    @Override
    public String toString() {
        return name;
    }
}
