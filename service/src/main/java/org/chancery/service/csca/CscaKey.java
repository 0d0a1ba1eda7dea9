package org.chancery.service.csca;

import java.time.Instant;
import java.util.UUID;
import org.chancery.icao.signing.Csca;
import org.chancery.icao.x509.Interval;
import org.chancery.service.api.Problem;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.KeyReference;
import org.jspecify.annotations.Nullable;

/** One generation of a line. */
public record CscaKey(
        UUID id,
        Line line,
        int generation,
        KeyReference key,
        IssuedCertificate root,
        @Nullable IssuedCertificate link) {

    Csca drafts() {
        return new Csca(root.certificate(), key.algorithm());
    }

    Interval validity() {
        return root.certificate().validity();
    }

    /** Outside its private key usage period a key signs CRLs and nothing else. */
    void requireInUse(Instant now) {
        Interval usage = root.certificate().keyUsagePeriod().orElse(validity());
        if (!usage.contains(now)) {
            throw Problem.conflict("The " + line + " line's key may sign only from " + usage + ".");
        }
    }

    String describe() {
        return "%s (%s, generation %d of the %s line)"
                .formatted(root.certificate().subject(), key.algorithm(), generation, line);
    }
}
