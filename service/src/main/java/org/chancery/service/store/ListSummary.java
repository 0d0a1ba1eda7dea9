package org.chancery.service.store;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list as the desk sees it. The reason says why it is not current, and the warnings are about its signature. */
public record ListSummary(
        String fingerprint,
        String kind,
        String country,
        String issuer,
        @Nullable Instant signedAt,
        int certificates,
        int countries,
        Force status,
        @Nullable String reason,
        List<String> warnings,
        List<String> findings) {}
