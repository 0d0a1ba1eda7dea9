package org.chancery.keys;

import java.util.List;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.internal.CompositeKey;
import org.chancery.keys.internal.scheme.Composite;
import org.chancery.keys.internal.scheme.Falcon;
import org.chancery.keys.internal.scheme.Half;
import org.chancery.keys.internal.scheme.Scheme;

/** One entry of the catalogue: all that Chancery knows about a way to sign. {@link Algorithms} has them all. */
public final class Algorithm {
    private final String name;
    private final Standing standing;
    private final int strength;
    private final Scheme scheme;
    private final List<Algorithm> halves;

    Algorithm(String name, Standing standing, int strength, Scheme scheme) {
        this.name = name;
        this.standing = standing;
        this.strength = strength;
        this.scheme = scheme;
        this.halves = scheme instanceof Composite composite
                ? List.of(
                        half("ML-DSA", new Half(composite.binding(), composite.mlDsa())),
                        half("classical", new Half(composite.binding(), composite.classical())))
                : List.of();
    }

    private Algorithm half(String which, Half half) {
        return new Algorithm(name + " (" + which + " half)", standing, strength, half);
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

    /** The default hash of the data groups. Always SHA-2: where CMS takes SHAKE, the one that is as long. */
    public Digest digest() {
        return switch (cmsDigest()) {
            case SHAKE128 -> Digest.SHA_256;
            case SHAKE256 -> Digest.SHA_512;
            default -> cmsDigest();
        };
    }

    /** The digest algorithm of a SignerInfo. */
    public Digest cmsDigest() {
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

    /** Whether some signatures are shorter than that. */
    public boolean signatureLengthVaries() {
        return scheme.signatureLengthVaries();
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

    /** Whether PKCS#11 has a mechanism for it. If not, only the software vault holds its keys. */
    public boolean onTokens() {
        return !(scheme instanceof Falcon);
    }

    public boolean composite() {
        return !halves.isEmpty();
    }

    /**
     * The keys that vaults hold for it: its own, or a composite's two halves, ML-DSA first. A half is not in the catalogue,
     * and its key makes no signature that is valid alone.
     */
    public List<Algorithm> parts() {
        return composite() ? halves : List.of(this);
    }

    /** The public keys of the {@link #parts} of a key that {@link #fits}. */
    public List<SubjectPublicKeyInfo> split(SubjectPublicKeyInfo key) {
        return scheme instanceof Composite composite ? composite.split(key) : List.of(key);
    }

    /** The key that consists of one key for each of the {@link #parts}, wherever they lie. */
    public SigningKey join(List<SigningKey> keys) {
        if (!keys.stream().map(SigningKey::algorithm).toList().equals(parts())) {
            throw new IllegalArgumentException("A key for " + name + " consists of " + parts());
        }
        return scheme instanceof Composite composite
                ? new CompositeKey(this, composite, keys.getFirst(), keys.getLast())
                : keys.getFirst();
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
