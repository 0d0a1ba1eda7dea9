package org.chancery.service.csca.web;

import java.time.Instant;
import java.util.UUID;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.csca.IssuedCertificate;
import org.chancery.service.exchange.Profile;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;

record CertificateView(
        UUID id,
        Profile profile,
        Line line,
        String serial,
        String subject,
        Instant notBefore,
        Instant notAfter,
        String fingerprint,
        @Nullable Instant revokedAt,
        byte[] encoded) {

    static CertificateView of(IssuedCertificate issued) {
        Certificate certificate = issued.certificate();
        return new CertificateView(
                issued.id(),
                issued.profile(),
                issued.line(),
                certificate.serial().toString(16),
                certificate.subject().toString(),
                certificate.validity().notBefore(),
                certificate.validity().notAfter(),
                certificate.fingerprint(),
                issued.revokedAt(),
                certificate.encoded());
    }
}
