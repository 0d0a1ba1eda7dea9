package org.chancery.service.store;

import java.time.Instant;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;

/** A master list or a deviation list in the store. It is trusted if its signer chains to a trusted CSCA. */
public record HeldList(
        String fingerprint,
        ObjectKind kind,
        String country,
        @Nullable Instant signedAt,
        boolean trusted,
        @Nullable Line own,
        byte[] encoded) {}
