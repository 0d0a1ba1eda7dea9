package org.chancery.keys.internal.scheme;

import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.chancery.keys.Digest;

/** A standard post-quantum algorithm that another state may sign with, and Chancery does not. */
public sealed interface VerifiedOnly {
    String name();

    ASN1ObjectIdentifier oid();

    /** Ends the sentence that says so. */
    String why();

    default boolean isCalled(String name) {
        return name().equalsIgnoreCase(name);
    }

    /** RFC 8554, with the identifier of RFC 9708. */
    record Hss(String name, ASN1ObjectIdentifier oid) implements VerifiedOnly {
        @Override
        public String why() {
            return ": it is stateful, so a restored backup or a second replica would break the key. SLH-DSA is not";
        }

        @Override
        public boolean isCalled(String other) {
            return other.matches("(?i)(HSS|LMS)([/-].*)?");
        }
    }

    enum Edwards {
        ED25519,
        ED448
    }

    record EdComposite(String name, ASN1ObjectIdentifier oid, MlDsa mlDsa, Edwards curve, Digest preHash)
            implements VerifiedOnly {
        @Override
        public String why() {
            return ": Doc 9303 does not admit EdDSA. Choose a composite with ECDSA or RSA";
        }
    }
}
