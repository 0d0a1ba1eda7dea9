package org.chancery.service.pkd;

import java.util.Map;
import java.util.UUID;
import org.chancery.keys.Algorithm;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.exchange.Applicants;
import org.chancery.service.exchange.Profile;
import org.chancery.service.exchange.Wishes;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Makes master list signers. It needs no approval, since the key can sign nothing until a ceremony certifies it. */
@Component
public final class NewListSigners {
    private final ListSigners signers;
    private final Applicants applicants;
    private final Audit audit;

    NewListSigners(ListSigners signers, Applicants applicants, Audit audit) {
        this.signers = signers;
        this.applicants = applicants;
        this.audit = audit;
    }

    public ListSigner create(UUID id, Algorithm algorithm, String vault, @Nullable String classicalVault, Actor actor) {
        Line line = Line.of(algorithm);
        var wishes = Wishes.of(Profile.MASTER_LIST_SIGNER, line);
        applicants.apply(
                new Applicants.Application(id, algorithm, vault, classicalVault, null, wishes), actor, (key, csr) -> {
                    signers.insert(id, line, key, csr);
                    audit.record(actor, "list-signer.created", id, Map.of("algorithm", algorithm, "key", key));
                });
        return signers.find(id).orElseThrow();
    }
}
