package org.chancery.service.store;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A CRL as the desk sees it. The reason says why it is not current. */
public record CrlSummary(
        String fingerprint,
        String country,
        String issuer,
        @Nullable String number,
        Instant thisUpdate,
        @Nullable Instant nextUpdate,
        int entries,
        Force status,
        @Nullable String reason,
        List<String> findings) {}
