package org.chancery.service.store;

import java.time.Instant;
import java.util.List;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.jspecify.annotations.Nullable;

/**
 * One CSCA key: where it stands, why, and where it was seen. The fingerprint and the dates are its root's, if there is one.
 *
 * @param meetsPostQuantum whether it is post-quantum and its trust passes through no classical signature
 */
public record AnchorView(
        String fingerprint,
        String country,
        String subject,
        String key,
        String keyIdentifier,
        Instant notBefore,
        Instant notAfter,
        KeyTrust.Status status,
        List<String> reasons,
        boolean postQuantum,
        boolean meetsPostQuantum,
        List<Presentation> certificates,
        List<Sighting> seen) {

    /** A certificate that holds the key. Anybody can make one, so only those that are vouched for give it a name. */
    public record Presentation(
            String fingerprint,
            boolean selfSigned,
            String subject,
            String issuer,
            Instant notAfter,
            boolean vouched,
            List<String> findings) {}

    /** A file, a list or the own CSCA. The time is that of the import, or when the list was signed. */
    public record Sighting(
            String where,
            @Nullable String fingerprint,
            @Nullable Instant at) {}
}
