package org.chancery.seal;

import java.time.Instant;
import java.util.SortedMap;

/**
 * What a checked signature says.
 *
 * @param recipient the key that the message was both addressed and encrypted to
 * @param bytes the content's length
 * @param sha256 the content's digest, in hex
 */
public record Seal(
        SealCertificate sender,
        SealCertificate recipient,
        Instant signedAt,
        SortedMap<String, String> labels,
        long bytes,
        String sha256) {}
