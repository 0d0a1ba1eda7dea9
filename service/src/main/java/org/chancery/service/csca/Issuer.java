package org.chancery.service.csca;

import java.time.Clock;
import java.util.UUID;
import org.chancery.icao.signing.Subject;
import org.chancery.icao.signing.Verified;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.keys.verification.VerifyingKey;
import org.chancery.service.api.Problem;
import org.chancery.service.exchange.Exchange;
import org.chancery.service.exchange.Message;
import org.chancery.service.vault.Keys;
import org.springframework.stereotype.Component;

/** Checks, signs and stores a signer's certificate, for a ceremony and under a standing approval alike. */
@Component
final class Issuer {
    private final CscaKeys cscaKeys;
    private final Certificates certificates;
    private final Keys keys;
    private final Exchange exchange;
    private final Clock clock;

    Issuer(CscaKeys cscaKeys, Certificates certificates, Keys keys, Exchange exchange, Clock clock) {
        this.cscaKeys = cscaKeys;
        this.certificates = certificates;
        this.keys = keys;
        this.exchange = exchange;
        this.clock = clock;
    }

    /** Says in plain words what would be signed, or throws the reason why it cannot be. */
    String check(CertificatePlan plan) {
        Subject subject = plan.subject();
        if (certificates.certifies(subject.key())) {
            throw Problem.conflict(
                    "The CSCA has certified this key, or a half of it, before. Each certificate needs a new key.");
        }
        CscaKey issuer = issuer(plan);
        if (plan.periods().notAfter().isAfter(issuer.validity().notAfter())) {
            throw Problem.conflict("The certificate would be valid until %s, but its issuer only until %s."
                    .formatted(plan.periods().notAfter(), issuer.validity().notAfter()));
        }
        issuer.prepare(plan::draft);
        String types = plan.documentTypes().isEmpty()
                ? ""
                : " for the document types " + String.join(", ", plan.documentTypes());
        return "Certify %s, with the %s key %s, as a %s%s. %s The issuer is %s."
                .formatted(
                        subject.name(),
                        VerifyingKey.of(subject.key()).description(),
                        KeyIdentifier.of(subject.key()),
                        plan.profile(),
                        types,
                        plan.periods().describe(),
                        issuer.describe());
    }

    Verified<Certificate> sign(CertificatePlan plan) {
        CscaKey issuer = issuer(plan);
        return issuer.sign(issuer.prepare(plan::draft), keys);
    }

    /** Only if its issuer was not revoked or succeeded while it signed. */
    UUID store(CertificatePlan plan, Verified<Certificate> certificate, UUID ceremony) {
        cscaKeys.lock();
        UUID id = certificates.insert(certificate, plan.profile(), issuer(plan).id(), ceremony);
        exchange.send(
                new Message.CertificateIssued(plan.line(), certificate.value().encoded()));
        return id;
    }

    private CscaKey issuer(CertificatePlan plan) {
        CscaKey issuer = cscaKeys.signing(plan.line(), plan.issuer());
        issuer.requireInUse(clock.instant());
        return issuer;
    }
}
