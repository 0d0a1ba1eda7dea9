package org.chancery.service.csca;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.x509.CertificateRequest;
import org.chancery.icao.x509.Name;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.service.api.Problem;
import org.chancery.service.exchange.Profile;
import org.chancery.service.exchange.Wishes;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.Line;
import org.springframework.stereotype.Component;

/** Settles every choice that an order for a certificate leaves open. */
@Component
final class CertificatePlans {
    private final Requests requests;
    private final CscaKeys cscaKeys;
    private final Installations installations;
    private final Clock clock;

    CertificatePlans(Requests requests, CscaKeys cscaKeys, Installations installations, Clock clock) {
        this.requests = requests;
        this.cscaKeys = cscaKeys;
        this.installations = installations;
        this.clock = clock;
    }

    CertificatePlan settle(CertificateOrder order) {
        UUID id = order.request();
        byte[] csr = order.csr();
        if (id != null && csr == null) {
            Requests.Received received = requests.named(id, "request");
            return settle(received.csr(), order.over(received.wishes()));
        }
        if (id != null || csr == null) {
            throw Problem.invalid("csr", "give either a PKCS#10 request here or the id of a received one in 'request'");
        }
        Profile profile = Objects.requireNonNullElse(order.profile(), Profile.DOCUMENT_SIGNER);
        if (profile.isCsca()) {
            throw Problem.invalid("profile", "must be document-signer, master-list-signer or deviation-list-signer");
        }
        return settle(Problem.inField("csr", () -> CertificateRequest.read(csr)), order.over(Wishes.of(profile, null)));
    }

    /** On the terms that it asks for. */
    CertificatePlan settle(Requests.Received request) {
        return settle(request.csr(), request.wishes());
    }

    private CertificatePlan settle(CertificateRequest csr, Wishes wishes) {
        Installation installation = installations.current();
        checkName(csr.subject(), installation);
        Line line = Objects.requireNonNullElse(wishes.line(), Line.of(algorithm(csr)));
        boolean forDocuments = wishes.profile() == Profile.DOCUMENT_SIGNER;
        if (!forDocuments && (wishes.documentTypes() != null || wishes.documentYears() != null)) {
            throw Problem.invalid("profile", "only a document-signer has document types and years");
        }
        return new CertificatePlan(
                wishes.profile(),
                line,
                cscaKeys.signing(line).id(),
                forDocuments
                        ? Objects.requireNonNullElse(wishes.documentTypes(), Wishes.PASSPORTS).stream()
                                .distinct()
                                .toList()
                        : List.of(),
                installation.state(),
                installation.contact(),
                periods(wishes),
                installation.crlUrls().of(line),
                csr.encoded());
    }

    private Periods periods(Wishes wishes) {
        Instant now = clock.instant();
        Instant start = wishes.from() == null || wishes.from().isBefore(now) ? now : wishes.from();
        if (wishes.profile() != Profile.DOCUMENT_SIGNER) {
            return Periods.listSigner(
                    start, Objects.requireNonNullElse(wishes.keyUsageDays(), Periods.USUAL_LIST_SIGNER_DAYS));
        }
        return Periods.documentSigner(
                start,
                Objects.requireNonNullElse(wishes.keyUsageDays(), Wishes.USUAL_KEY_USAGE_DAYS),
                Objects.requireNonNullElse(wishes.documentYears(), Wishes.USUAL_DOCUMENT_YEARS));
    }

    private static Algorithm algorithm(CertificateRequest csr) {
        return Algorithms.forKey(csr.key().info()).stream()
                .findFirst()
                .orElseThrow(() -> Problem.invalid(
                        "csr",
                        "its key (" + csr.key().description() + ") is too weak, or of no algorithm in the catalogue"));
    }

    private static void checkName(Name subject, Installation installation) {
        if (!subject.country().equals(Optional.of(installation.country()))) {
            throw Problem.invalid(
                    "csr", "its subject, " + subject + ", must have the country C=" + installation.country());
        }
        subject.commonName().ifPresent(name -> installation.refuseTestName(name, "csr"));
    }
}
