package org.chancery.service.signer;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Interval;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Words;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.StoredKey;
import org.jspecify.annotations.Nullable;

/**
 * A Document Signer.
 *
 * @param reserved how much of the limit is taken, which is never less than what was signed
 * @param usage when it may sign; before it is certified, what its rotation asked for
 */
public record Ds(
        UUID id,
        Facility facility,
        Line line,
        StoredKey key,
        long limit,
        long reserved,
        byte @Nullable [] csr,
        @Nullable Certificate certificate,
        @Nullable Interval usage,
        @Nullable UUID rotation,
        boolean suspended,
        boolean revoked) {

    /** Where a Document Signer stands. */
    public enum State {
        /** It has no certificate yet. */
        REQUESTED,
        /** Its key usage period has not begun. */
        WAITING,
        ACTIVE,
        SUSPENDED,
        REVOKED,
        /** Its time or its count is used up. */
        SPENT;

        boolean hasFuture() {
            return compareTo(ACTIVE) <= 0;
        }

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    public State state(Instant now) {
        if (revoked) {
            return State.REVOKED;
        }
        if (suspended) {
            return State.SUSPENDED;
        }
        if (usedUp(now)) {
            return State.SPENT;
        }
        if (certificate == null || usage == null) {
            return State.REQUESTED;
        }
        return usage.contains(now) ? State.ACTIVE : State.WAITING;
    }

    boolean usedUp(Instant now) {
        return !key.live() || left() == 0 || (usage != null && now.isAfter(usage.notAfter()));
    }

    long left() {
        return limit - reserved;
    }

    /** A certificate that names no types may sign every code, and the empty type starts them all. */
    List<String> documentTypes() {
        if (certificate == null) {
            return List.of();
        }
        return certificate.documentTypes().isEmpty() ? List.of("") : certificate.documentTypes();
    }

    String describe() {
        return "the Document Signer " + id + " of " + facility.name();
    }
}
