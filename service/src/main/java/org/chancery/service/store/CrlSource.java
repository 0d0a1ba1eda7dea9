package org.chancery.service.store;

import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A URL from which an administrator allowed CRLs to be fetched.
 *
 * @param crl the fingerprint of the last one that it served and that counted
 * @param problem what went wrong at the last attempt
 */
public record CrlSource(
        UUID id,
        URI url,
        int everyHours,
        String approvedBy,
        Instant approvedAt,
        @Nullable Instant attemptedAt,
        @Nullable Instant fetchedAt,
        @Nullable String crl,
        @Nullable String problem) {
    private static final Duration RETRY = Duration.ofHours(1);

    boolean isDue(Instant now) {
        return attemptedAt == null
                || !now.isBefore(attemptedAt.plus(problem == null ? Duration.ofHours(everyHours) : RETRY));
    }
}
