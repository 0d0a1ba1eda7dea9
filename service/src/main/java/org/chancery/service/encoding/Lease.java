package org.chancery.service.encoding;

import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.chancery.icao.lds.ChipAccess;
import org.jspecify.annotations.Nullable;

/**
 * The right to write one document to one chip, with all that goes onto that chip.
 *
 * @param profile the chip profile that the batch was checked against
 */
public record Lease(
        UUID document,
        int fence,
        String documentNumber,
        Instant expiresAt,
        Map<String, byte[]> files,
        String profile,
        ChipAccess access,
        @Nullable String can) {

    @Override
    public String toString() {
        return "Lease[" + document + ", " + fence + "]";
    }
}
