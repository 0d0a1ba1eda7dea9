package org.chancery.service.signer;

import java.util.List;
import java.util.UUID;
import org.chancery.service.approval.Approved;
import org.chancery.service.vault.KeyRegister;
import org.springframework.stereotype.Component;

/** A restored database cannot know how much its Document Signers have signed since, so none of them signs again. */
@Component
public final class RestoredSigners {
    private final DocumentSigners signers;
    private final KeyRegister register;

    RestoredSigners(DocumentSigners signers, KeyRegister register) {
        this.signers = signers;
        this.register = register;
    }

    /** Also those that wait for a certificate or for their time: either may have come since. */
    public List<Ds> live() {
        return signers.live();
    }

    /** Within the ceremony's transaction. Returns their ids. */
    public List<UUID> retireAll(Approved approved) {
        List<Ds> live = signers.live();
        for (Ds ds : live) {
            register.retire(ds.key(), "the database was restored", approved.actor());
            approved.record("document-signer.retired", ds.id(), "Retired: " + ds.describe());
        }
        return live.stream().map(Ds::id).toList();
    }
}
