package org.chancery.icao.trust;

import java.util.List;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.icao.x509.Name;
import org.chancery.keys.verification.VerifyingKey;

/** One trusted CSCA key, with all the certificates that present it: its root, and any links to it. */
record Anchor(VerifyingKey key, List<Certificate> certificates) {
    boolean isNamed(Name name) {
        return certificates.stream()
                .anyMatch(certificate -> certificate.subject().equals(name));
    }

    boolean isIdentifiedBy(KeyIdentifier identifier) {
        return certificates.stream()
                .anyMatch(certificate -> certificate.keyIdentifier().equals(identifier));
    }
}
