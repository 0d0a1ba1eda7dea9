package org.chancery.service.signer;

import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Interval;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Words;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.KeyReference;
import org.jspecify.annotations.Nullable;

/**
 * A Document Signer.
 *
 * @param reserved how much of the limit is taken, which is never less than what was signed
 */
public record Ds(
        UUID id,
        Facility facility,
        Line line,
        KeyReference key,
        long limit,
        long reserved,
        byte[] csr,
        @Nullable Certificate certificate) {

    /** Where a Document Signer stands. */
    public enum State {
        /** It has no certificate yet. */
        REQUESTED,
        /** Its key usage period has not begun. */
        WAITING,
        ACTIVE,
        /** Its time or its count is used up. */
        SPENT;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    public State state(Instant now) {
        if (certificate == null) {
            return State.REQUESTED;
        }
        Interval usage = usage(certificate);
        if (now.isBefore(usage.notBefore())) {
            return State.WAITING;
        }
        return usage.contains(now) && reserved < limit ? State.ACTIVE : State.SPENT;
    }

    public Optional<Interval> usage() {
        return Optional.ofNullable(certificate).map(Ds::usage);
    }

    static Interval usage(Certificate certificate) {
        return certificate.keyUsagePeriod().orElse(certificate.validity());
    }
}
