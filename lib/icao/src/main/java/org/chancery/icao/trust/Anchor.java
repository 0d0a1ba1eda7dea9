package org.chancery.icao.trust;

import java.util.List;
import java.util.Optional;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.icao.x509.Name;
import org.chancery.keys.verification.VerifyingKey;

/** One CSCA key that a verifier knows, with the certificates that present it: its root, and any links to it. */
final class Anchor {
    private final List<Certificate> certificates;
    private final boolean meetsPostQuantum;
    private final Optional<String> withdrawal;

    Anchor(List<Certificate> certificates, boolean meetsPostQuantum, Optional<String> withdrawal) {
        this.certificates = certificates;
        this.meetsPostQuantum = meetsPostQuantum;
        this.withdrawal = withdrawal;
    }

    VerifyingKey key() {
        return certificates.getFirst().key();
    }

    List<Certificate> certificates() {
        return certificates;
    }

    boolean meetsPostQuantum() {
        return meetsPostQuantum;
    }

    /** Why it is no longer trusted. */
    Optional<String> withdrawal() {
        return withdrawal;
    }

    boolean isNamed(Name name) {
        return certificates.stream()
                .anyMatch(certificate -> certificate.subject().equals(name));
    }

    boolean isIdentifiedBy(KeyIdentifier identifier) {
        return certificates.stream()
                .anyMatch(certificate -> certificate.keyIdentifier().equals(identifier));
    }
}
