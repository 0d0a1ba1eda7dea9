package org.chancery.keys;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;

/**
 * The hash functions of Doc 9303 (Part 12, 4.1.6.4); SHA-1, which is only ever read; and SHAKE at the lengths of RFC 8702,
 * which some post-quantum signatures ask for in CMS.
 */
public enum Digest {
    SHA_1("SHA-1", "1.3.14.3.2.26", 20),
    SHA_224("SHA-224", "2.16.840.1.101.3.4.2.4", 28),
    SHA_256("SHA-256", "2.16.840.1.101.3.4.2.1", 32),
    SHA_384("SHA-384", "2.16.840.1.101.3.4.2.2", 48),
    SHA_512("SHA-512", "2.16.840.1.101.3.4.2.3", 64),
    SHAKE128("SHAKE128", "2.16.840.1.101.3.4.2.11", 32),
    SHAKE256("SHAKE256", "2.16.840.1.101.3.4.2.12", 64);

    private final String standardName;
    private final String bareName;

    @SuppressWarnings("ImmutableEnumChecker") // it is immutable, and not marked so
    private final AlgorithmIdentifier identifier;

    private final int length;

    Digest(String standardName, String oid, int length) {
        this.standardName = standardName;
        this.bareName = standardName.replace("-", "");
        this.identifier = new AlgorithmIdentifier(new ASN1ObjectIdentifier(oid));
        this.length = length;
    }

    /** Finds {@code SHA-256} or {@code sha256}. SHAKE is not found: an algorithm brings it, and nobody chooses it. */
    public static Optional<Digest> named(String name) {
        String bare = name.replace("-", "");
        return Arrays.stream(values())
                .filter(digest -> !digest.shake())
                .filter(digest -> digest.bareName.equalsIgnoreCase(bare))
                .findFirst();
    }

    public static Optional<Digest> of(AlgorithmIdentifier identifier) {
        return Arrays.stream(values())
                .filter(digest -> digest.identifier.getAlgorithm().equals(identifier.getAlgorithm()))
                .findFirst();
    }

    /** Without NULL parameters (Doc 9303 Part 10, 4.6.2.3). */
    public AlgorithmIdentifier identifier() {
        return identifier;
    }

    /** Whether Doc 9303 admits it, which means SHA-2. */
    public boolean admitted() {
        return this != SHA_1 && !shake();
    }

    public boolean shake() {
        return this == SHAKE128 || this == SHAKE256;
    }

    /** In bytes. */
    public int length() {
        return length;
    }

    public byte[] hash(byte[] message) {
        return start().digest(message);
    }

    public MessageDigest start() {
        try {
            return MessageDigest.getInstance(shake() ? standardName + "-" + length * Byte.SIZE : standardName);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has " + standardName, e);
        }
    }

    @Override
    public String toString() {
        return standardName;
    }
}
