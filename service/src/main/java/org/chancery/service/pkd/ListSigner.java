package org.chancery.service.pkd;

import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Interval;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.StoredKey;
import org.jspecify.annotations.Nullable;

/** A master list signer. */
public record ListSigner(
        UUID id,
        Line line,
        StoredKey key,
        byte[] csr,
        @Nullable Certificate certificate) {

    Optional<Interval> usage() {
        return Optional.ofNullable(certificate)
                .map(issued -> issued.keyUsagePeriod().orElse(issued.validity()));
    }
}
