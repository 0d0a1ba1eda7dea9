package org.chancery.service.signer;

import java.util.Map;
import java.util.UUID;
import org.chancery.keys.Algorithms;
import org.chancery.service.access.Facilities;
import org.chancery.service.access.Facility;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.exchange.Applicants;
import org.chancery.service.exchange.Wishes;
import org.springframework.stereotype.Component;

/** Makes Document Signers. It needs no approval, since the key can sign nothing until it is certified. */
@Component
public final class NewSigners {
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

    public Ds create(UUID id, Specification specification, Actor actor) {
        create(id, specification, specification.wishes(null, null), actor, () -> {});
        return signers.get(id);
    }

    /** Runs {@code alongside} in the transaction that stores the signer. */
    void create(UUID id, Specification specification, Wishes wishes, Actor actor, Runnable alongside) {
        Facility facility = facilities.named(specification.facility());
        var application = new Applicants.Application(
                id,
                Algorithms.named(specification.algorithm()),
                specification.vault(),
                specification.classicalVault(),
                facility.name(),
                wishes);
        applicants.apply(application, actor, (key, csr) -> {
            signers.insert(new DocumentSigners.Entry(
                    id,
                    facility,
                    specification.line(),
                    key,
                    csr.key().info(),
                    specification.limit(),
                    0,
                    csr.encoded()));
            alongside.run();
            audit.record(
                    actor,
                    "document-signer.created",
                    id,
                    Map.of(
                            "facility",
                            facility.name(),
                            "algorithm",
                            specification.algorithm(),
                            "key",
                            key,
                            "limit",
                            specification.limit()));
        });
    }
}
