package org.chancery.icao.internal.anchoring;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * Where one CSCA key stands.
 *
 * @param reasons why it has this status; for a trusted key, the first is how the trust began
 * @param vouched the certificates that count as this key's, and so give it its names
 * @param certificates all that hold this key, whoever made them
 * @param meetsPostQuantum whether it is post-quantum, and trusted through no classical signature
 */
public record KeyTrust(
        AnchorId id,
        Status status,
        List<String> reasons,
        List<Evidence.Csca> vouched,
        List<Evidence.Csca> certificates,
        boolean meetsPostQuantum) {

    public enum Status {
        TRUSTED,
        /** Imported, and nothing vouches for it. */
        UNTRUSTED,
        /** Barred by officers. */
        DISTRUSTED,
        /** Revoked by its CSCA, or linked from a key that was. */
        REVOKED,
        /** Its trust came only through what is now distrusted or revoked. */
        LAPSED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public boolean trusted() {
        return status == Status.TRUSTED;
    }

    /** The certificate by which people know the key: a root if there is one, and the longest-lived. */
    public Evidence.Csca face() {
        return (vouched.isEmpty() ? certificates : vouched)
                .stream()
                        .max(Comparator.comparing(Evidence.Csca::selfSigned)
                                .thenComparing(
                                        csca -> csca.certificate().validity().notAfter())
                                .thenComparing(Evidence.Csca::fingerprint))
                        .orElseThrow();
    }

    public boolean postQuantum() {
        return certificates.getFirst().certificate().key().postQuantum();
    }

    /** Trusted, and post-quantum, but only on the word of a classical signature. */
    public boolean awaitsConfirmation() {
        return trusted() && postQuantum() && !meetsPostQuantum;
    }
}
