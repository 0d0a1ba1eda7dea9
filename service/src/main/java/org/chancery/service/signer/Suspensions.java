package org.chancery.service.signer;

import java.util.Map;
import java.util.UUID;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Transactions;
import org.springframework.stereotype.Component;

/** One person can stop a Document Signer at once. Letting it go on takes a ceremony. */
@Component
public final class Suspensions implements CeremonyKind<Suspensions.Resumption> {
    private final DocumentSigners signers;
    private final Transactions transactions;
    private final Audit audit;

    Suspensions(DocumentSigners signers, Transactions transactions, Audit audit) {
        this.signers = signers;
        this.transactions = transactions;
        this.audit = audit;
    }

    public record Resumption(UUID signer, String reason) {}

    /** Once this returns, no further signature of it is stored or released. */
    public Ds suspend(UUID id, String reason, Actor actor) {
        transactions.run(() -> {
            if (signers.setSuspended(id, true)) {
                audit.record(actor, "document-signer.suspended", id, Map.of("reason", reason));
            }
        });
        return signers.get(id);
    }

    @Override
    public String name() {
        return "resumption";
    }

    @Override
    public Class<Resumption> contentType() {
        return Resumption.class;
    }

    @Override
    public String check(Resumption resumption) {
        Ds ds = signers.get(resumption.signer());
        if (!ds.suspended() || ds.revoked()) {
            throw Problem.conflict("Only a signer that is suspended, and not revoked, can resume.");
        }
        return "End the suspension of " + ds.describe() + ". The reason given: " + resumption.reason();
    }

    @Override
    public void execute(Resumption resumption, Approved approved) {
        approved.commit(() -> {
            signers.setSuspended(resumption.signer(), false);
            approved.record(
                    "document-signer.resumed",
                    resumption.signer(),
                    "Resumed: the Document Signer " + resumption.signer());
            return resumption.signer();
        });
    }
}
