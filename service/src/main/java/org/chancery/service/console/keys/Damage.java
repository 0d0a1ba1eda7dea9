package org.chancery.service.console.keys;

import java.util.Optional;
import org.chancery.service.api.Json;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.batch.Impacts;
import org.chancery.service.csca.RevocationCeremony;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.ServiceRole;
import org.springframework.stereotype.Component;

/** What a revocation would do to the documents that were signed here. An offline CSCA does not know them. */
@Component
public final class Damage {
    private final Impacts impacts;
    private final RevocationCeremony revocation;
    private final Installations installations;

    Damage(Impacts impacts, RevocationCeremony revocation, Installations installations) {
        this.impacts = impacts;
        this.revocation = revocation;
        this.installations = installations;
    }

    /** Empty for any other kind of ceremony. */
    public Optional<Impacts.Impact> of(Ceremony ceremony) {
        return ceremony.kind().equals(revocation.name())
                ? of(Json.MAPPER.readValue(ceremony.content(), revocation.contentType()))
                : Optional.empty();
    }

    Optional<Impacts.Impact> of(RevocationCeremony.Plan plan) {
        return installations.current().plays(ServiceRole.SIGNER)
                ? Optional.of(impacts.of(plan.fingerprints()))
                : Optional.empty();
    }
}
