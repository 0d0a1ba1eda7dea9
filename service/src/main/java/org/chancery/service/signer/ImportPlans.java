package org.chancery.service.signer;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.Interval;
import org.chancery.keys.Algorithm;
import org.chancery.service.api.Problem;
import org.chancery.service.exchange.Wishes;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.FoundKey;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.Placements;
import org.chancery.service.vault.RestoredKeys;
import org.chancery.service.vault.Vaults;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Checks a certificate from another CA, and finds the key that it belongs to. */
@Component
public final class ImportPlans {
    private final Anchors anchors;
    private final Installations installations;
    private final Vaults vaults;
    private final Placements placements;
    private final RestoredKeys restored;
    private final Clock clock;

    ImportPlans(
            Anchors anchors,
            Installations installations,
            Vaults vaults,
            Placements placements,
            RestoredKeys restored,
            Clock clock) {
        this.anchors = anchors;
        this.installations = installations;
        this.vaults = vaults;
        this.placements = placements;
        this.restored = restored;
        this.clock = clock;
    }

    /** The content of a ceremony that imports a certificate. */
    public record Plan(
            Line line,
            Instant signsFrom,
            Instant signsUntil,
            @Nullable Adopted adopted,
            byte[] certificate,
            byte[] csca) {
        Anchors.Anchor issuer() {
            return new Anchors.Anchor(line, Certificate.read(csca));
        }
    }

    record Adopted(String facility, FoundKey key, long limit, long used) {}

    public Plan settle(ImportRequest request) {
        Certificate certificate = Problem.inField("certificate", () -> Certificate.read(request.certificate()));
        if (certificate.kind() != CertificateKind.DOCUMENT_SIGNER || !certificate.allowsDigitalSignature()) {
            throw Problem.invalid("certificate", "is not a Document Signer's");
        }
        checkName(certificate, "certificate");
        Anchors.Anchor issuer = issuer(certificate, request.csca());
        Interval usage = usage(certificate);
        ImportRequest.Adoption adoption = request.adopt();
        Adopted adopted = adoption == null ? null : Problem.within("adopt", () -> adopted(adoption, certificate));
        return new Plan(
                issuer.line(),
                usage.notBefore(),
                usage.notAfter(),
                adopted,
                certificate.encoded(),
                issuer.root().encoded());
    }

    private Anchors.Anchor issuer(Certificate certificate, byte @Nullable [] file) {
        if (file == null) {
            return anchors.thatSigned(certificate::verify)
                    .orElseThrow(() -> Problem.invalid(
                            "csca", "the signer does not know the CSCA that issued it; give its certificate (--csca)"));
        }
        Certificate root = Problem.inField("csca", () -> Certificate.read(file));
        if (root.kind() != CertificateKind.ROOT
                || !certificate.verify(root.key()).isValid()) {
            throw Problem.invalid("csca", "must be the self-signed CSCA certificate whose key signed the certificate");
        }
        checkName(root, "csca");
        return new Anchors.Anchor(Line.of(Problem.inField("csca", () -> RestoredKeys.algorithm(root, null))), root);
    }

    private void checkName(Certificate certificate, String field) {
        Installation installation = installations.current();
        if (!certificate.subject().country().equals(Optional.of(installation.country()))) {
            throw Problem.invalid(
                    field, certificate.subject() + " is not of this installation's country, " + installation.country());
        }
        certificate.subject().commonName().ifPresent(name -> installation.refuseTestName(name, field));
    }

    /** Where the certificate sets no key usage period, the key gets the three months that Doc 9303 recommends. */
    private Interval usage(Certificate certificate) {
        Interval validity = certificate.validity();
        Interval stated = certificate
                .keyUsagePeriod()
                .orElse(new Interval(
                        validity.notBefore(), validity.notBefore().plus(Duration.ofDays(Wishes.USUAL_KEY_USAGE_DAYS))));
        var usage = new Interval(
                Collections.max(List.of(stated.notBefore(), validity.notBefore())),
                Collections.min(List.of(stated.notAfter(), validity.notAfter())));
        if (clock.instant().isAfter(usage.notAfter())) {
            throw Problem.invalid("certificate", "its key's usage period ended at " + usage.notAfter());
        }
        return usage;
    }

    private Adopted adopted(ImportRequest.Adoption adoption, Certificate certificate) {
        long limit = Objects.requireNonNullElse(adoption.limit(), Specification.USUAL_LIMIT);
        if (adoption.used() >= limit) {
            throw Problem.invalid("used", "must be below the limit of " + limit);
        }
        Vaults.Registered vault = vaults.named(adoption.vault());
        placements.requireFit(vault, KeyPurpose.DOCUMENT_SIGNER);
        Algorithm algorithm =
                Problem.inField("algorithm", () -> RestoredKeys.algorithm(certificate, adoption.algorithm()));
        FoundKey key = restored.adoptable(
                vault,
                certificate.publicKey(),
                algorithm,
                Objects.requireNonNullElse(adoption.acceptWrappable(), false));
        return new Adopted(adoption.facility(), key, limit, adoption.used());
    }
}
