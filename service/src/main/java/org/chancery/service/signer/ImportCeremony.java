package org.chancery.service.signer;

import java.util.ArrayList;
import java.util.UUID;
import org.chancery.icao.lint.Lint;
import org.chancery.icao.lint.Severity;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.Interval;
import org.chancery.service.access.Facilities;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.database.Ids;
import org.chancery.service.installation.Line;
import org.chancery.service.signer.ImportPlans.Adopted;
import org.chancery.service.signer.ImportPlans.Plan;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.KeyRegister;
import org.chancery.service.vault.RestoredKeys;
import org.springframework.stereotype.Component;

/** Lets a key sign under somebody else's CSCA: one that this signer made, or one adopted with its count. */
@Component
public final class ImportCeremony implements CeremonyKind<Plan> {
    private final DocumentSigners signers;
    private final Anchors anchors;
    private final Facilities facilities;
    private final KeyRegister register;
    private final RestoredKeys restored;

    ImportCeremony(
            DocumentSigners signers,
            Anchors anchors,
            Facilities facilities,
            KeyRegister register,
            RestoredKeys restored) {
        this.signers = signers;
        this.anchors = anchors;
        this.facilities = facilities;
        this.register = register;
        this.restored = restored;
    }

    @Override
    public String name() {
        return "signer-import";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public String check(Plan plan) {
        Certificate certificate = Certificate.read(plan.certificate());
        Certificate root = plan.issuer().root();
        if (anchors.crl(plan.line())
                .flatMap(crl -> crl.entry(certificate.serial()))
                .isPresent()) {
            throw Problem.invalid("certificate", "is revoked");
        }
        var steps = new ArrayList<String>();
        steps.add("Let %s sign from %s until %s as %s, SHA-256 %s."
                .formatted(
                        holder(plan, certificate),
                        plan.signsFrom(),
                        plan.signsUntil(),
                        certificate.subject(),
                        certificate.fingerprint()));
        steps.add("Its issuer is %s. Approve only if that CSCA confirms the fingerprint %s."
                .formatted(root.subject(), root.fingerprint()));
        Lint.certificate(certificate, CertificateKind.DOCUMENT_SIGNER, root).stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .forEach(finding -> steps.add(
                        "The certificate breaks Doc 9303: " + finding.message() + " (" + finding.rule() + ")."));
        return String.join("\n", steps);
    }

    @Override
    public void execute(Plan plan, Approved approved) {
        Certificate certificate = Certificate.read(plan.certificate());
        Adopted adopted = plan.adopted();
        if (adopted != null) {
            restored.confirm(adopted.key(), certificate.publicKey());
        }
        approved.commit(() -> {
            UUID id = adopted == null ? waiting(certificate).id() : adopt(adopted, plan.line(), certificate);
            anchors.add(plan.issuer());
            if (!signers.install(id, plan.issuer(), certificate, new Interval(plan.signsFrom(), plan.signsUntil()))) {
                throw Problem.conflict("That Document Signer got a certificate meanwhile.");
            }
            approved.record(
                    adopted == null ? "document-signer.certified" : "document-signer.adopted",
                    id,
                    "The Document Signer " + id + ", certificate SHA-256 " + certificate.fingerprint());
            return id;
        });
    }

    private String holder(Plan plan, Certificate certificate) {
        Adopted adopted = plan.adopted();
        if (adopted == null) {
            return waiting(certificate).describe();
        }
        if (signers.withKey(certificate.publicKey()).isPresent()) {
            throw Problem.conflict("The signer has this key already, so there is nothing to adopt.");
        }
        return "%s, which has signed %d of its %d documents for %s,"
                .formatted(
                        adopted.key().describe(),
                        adopted.used(),
                        adopted.limit(),
                        facilities.named(adopted.facility()).name());
    }

    private Ds waiting(Certificate certificate) {
        return signers.withKey(certificate.publicKey())
                .filter(ds -> ds.certificate() == null && ds.key().live())
                .orElseThrow(
                        () -> Problem.invalid(
                                "certificate",
                                "no Document Signer here waits for a certificate of this key; another system's key must be adopted"));
    }

    private UUID adopt(Adopted adopted, Line line, Certificate certificate) {
        UUID id = Ids.next();
        UUID key = register.adopt(adopted.key(), KeyPurpose.DOCUMENT_SIGNER, certificate.publicKey());
        signers.insert(new DocumentSigners.Entry(
                id,
                facilities.named(adopted.facility()),
                line,
                key,
                certificate.publicKey(),
                adopted.limit(),
                adopted.used(),
                null));
        return id;
    }
}
