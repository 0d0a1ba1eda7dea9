package org.chancery.service.csca;

import java.time.Clock;
import java.util.UUID;
import org.chancery.icao.signing.Subject;
import org.chancery.icao.signing.Verified;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.keys.verification.VerifyingKey;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.exchange.Exchange;
import org.chancery.service.exchange.Message;
import org.chancery.service.exchange.Profile;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.Keys;
import org.springframework.stereotype.Component;

/** Certifies a Document Signer or a list signer. */
@Component
public final class CertificateCeremony implements CeremonyKind<CertificatePlan> {
    private final CscaKeys cscaKeys;
    private final Certificates certificates;
    private final Keys keys;
    private final Exchange exchange;
    private final Clock clock;

    CertificateCeremony(CscaKeys cscaKeys, Certificates certificates, Keys keys, Exchange exchange, Clock clock) {
        this.cscaKeys = cscaKeys;
        this.certificates = certificates;
        this.keys = keys;
        this.exchange = exchange;
        this.clock = clock;
    }

    @Override
    public String name() {
        return "certificate";
    }

    @Override
    public Class<CertificatePlan> contentType() {
        return CertificatePlan.class;
    }

    @Override
    public String check(CertificatePlan plan) {
        Subject subject = plan.subject();
        if (certificates.certifies(subject.key())) {
            throw Problem.conflict("The CSCA has certified this key before. Each certificate needs a new key.");
        }
        CscaKey issuer = cscaKeys.signing(plan.line(), plan.issuer());
        issuer.requireInUse(clock.instant());
        if (plan.periods().notAfter().isAfter(issuer.validity().notAfter())) {
            throw Problem.conflict("The certificate would be valid until %s, but its issuer only until %s."
                    .formatted(plan.periods().notAfter(), issuer.validity().notAfter()));
        }
        plan.draft(issuer).check();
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

    @Override
    public void execute(CertificatePlan plan, Approved approved) {
        CscaKey issuer = cscaKeys.signing(plan.line(), plan.issuer());
        Verified<Certificate> certificate =
                plan.draft(issuer).check().sign(keys.signingKey(issuer.key(), KeyPurpose.CSCA));
        ServiceRole holder = plan.profile() == Profile.DOCUMENT_SIGNER ? ServiceRole.SIGNER : ServiceRole.PKD;
        approved.commit(() -> {
            UUID id = certificates.insert(certificate, plan.profile(), issuer.id(), approved);
            exchange.send(
                    ServiceRole.CSCA,
                    new Message.CertificateIssued(
                            plan.line(), certificate.value().encoded()),
                    holder);
            return id;
        });
    }
}
