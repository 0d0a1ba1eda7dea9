package org.chancery.service.csca;

import java.time.Instant;
import java.util.UUID;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.exchange.Profile;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;

/** A certificate in the CSCA's register. The line is that of the key that signed it. */
public record IssuedCertificate(
        UUID id,
        Profile profile,
        Line line,
        UUID issuer,
        Certificate certificate,
        @Nullable Instant revokedAt) {

    String serial() {
        return certificate.serial().toString(16);
    }

    /** As a ceremony's record names it. */
    static String describe(Profile profile, Certificate certificate) {
        return "The %s certificate %s, serial %s, SHA-256 %s"
                .formatted(
                        profile, certificate.subject(), certificate.serial().toString(16), certificate.fingerprint());
    }
}
