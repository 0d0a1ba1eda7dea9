package org.chancery.service.pkd;

import java.time.Instant;
import java.util.UUID;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.KeyReference;
import org.jspecify.annotations.Nullable;

/** A master list signer. */
public record ListSigner(
        UUID id,
        Line line,
        KeyReference key,
        byte[] csr,
        @Nullable Certificate certificate) {

    boolean maySign(Instant now) {
        return certificate != null
                && certificate.keyUsagePeriod().orElse(certificate.validity()).contains(now);
    }
}
