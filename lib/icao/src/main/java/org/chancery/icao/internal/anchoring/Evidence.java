package org.chancery.icao.internal.anchoring;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;

/**
 * All that trust is decided from. Each {@code signedBy} names the keys under which a signature was found valid.
 *
 * @param crls at least those that list a CSCA's or a list signer's serial
 * @param decisions oldest first
 */
public record Evidence(List<Csca> cscas, List<SignedList> lists, List<SignedCrl> crls, List<Decision> decisions) {
    /** How a certificate came. */
    public enum Origin {
        /** Only with lists, so that it counts only if one of them does. */
        LIST,
        /** As a file or a directory entry of its own. */
        LOOSE,
        /** From the installation's own CSCA. */
        OWN,
        /** From the installation's own CSCA, which has since revoked it. */
        OWN_REVOKED;

        public boolean own() {
            return this == OWN || this == OWN_REVOKED;
        }
    }

    /** A root or a link. */
    public record Csca(
            String fingerprint, Certificate certificate, AnchorId anchor, Set<AnchorId> signedBy, Origin origin) {
        public boolean selfSigned() {
            return signedBy.contains(anchor);
        }
    }

    /**
     * A master list or a deviation list.
     *
     * @param fault why it can never count, such as a wrong signature
     */
    public record SignedList(
            String fingerprint, Optional<ListSigner> signer, Optional<String> fault, Set<String> members) {}

    /** The certificate whose key signed a list, and the keys that signed that certificate. */
    public record ListSigner(Certificate certificate, Set<AnchorId> signedBy, boolean revoked) {}

    /** A CRL, and the keys that signed it. */
    public record SignedCrl(Crl crl, Set<AnchorId> signedBy) {}

    /** What would hold after these further decisions. */
    public Evidence with(List<Decision> further) {
        return new Evidence(
                cscas,
                lists,
                crls,
                Stream.concat(decisions.stream(), further.stream()).toList());
    }
}
