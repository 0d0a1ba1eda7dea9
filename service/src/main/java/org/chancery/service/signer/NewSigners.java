package org.chancery.service.signer;

import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.service.access.Facilities;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.exchange.Applicants;
import org.chancery.service.exchange.Profile;
import org.chancery.service.exchange.Wishes;
import org.chancery.service.installation.Line;
import org.springframework.stereotype.Component;

/** Makes Document Signers. It needs no approval, since the key can sign nothing until a ceremony certifies it. */
@Component
public final class NewSigners {
    private static final long DEFAULT_LIMIT = 100_000;

    private final DocumentSigners signers;
    private final Applicants applicants;
    private final Facilities facilities;
    private final Audit audit;

    NewSigners(DocumentSigners signers, Applicants applicants, Facilities facilities, Audit audit) {
        this.signers = signers;
        this.applicants = applicants;
        this.facilities = facilities;
        this.audit = audit;
    }

    public Ds create(UUID id, SignerRequest request, Actor actor) {
        Facility facility = facilities.named(request.facility());
        Algorithm algorithm = Problem.inField("algorithm", () -> Algorithms.named(request.algorithm()));
        Line line = Objects.requireNonNullElse(request.line(), Line.of(algorithm));
        long limit = Objects.requireNonNullElse(request.limit(), DEFAULT_LIMIT);
        var wishes = new Wishes(
                Profile.DOCUMENT_SIGNER,
                line,
                request.documentTypes(),
                request.keyUsageDays(),
                request.documentYears());
        applicants.apply(
                new Applicants.Application(id, algorithm, request.vault(), facility.name(), wishes),
                actor,
                (key, csr) -> {
                    signers.insert(id, facility, line, key, limit, csr);
                    audit.record(
                            actor,
                            "document-signer.created",
                            id,
                            Map.of("facility", facility.name(), "algorithm", algorithm, "key", key, "limit", limit));
                });
        return signers.find(id).orElseThrow();
    }
}
