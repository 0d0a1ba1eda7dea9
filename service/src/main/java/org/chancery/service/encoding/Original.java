package org.chancery.service.encoding;

import java.util.UUID;
import org.chancery.service.access.Facility;
import org.chancery.service.database.Row;
import org.jspecify.annotations.Nullable;

/**
 * A document that somebody wants remade.
 *
 * @param writtenHere whether its chips are this service's to account for
 * @param revoked whether a Document Signer of its is revoked, so that its EF.SOD must go on no chip
 */
record Original(
        UUID id,
        Facility facility,
        @Nullable UUID batch,
        @Nullable Integer position,
        boolean writtenHere,
        boolean revoked) {

    static Original read(Row row) {
        return new Original(
                row.id("id"),
                Facility.read(row),
                row.orNull("batch_id", row::id),
                row.orNull("position", row::integer),
                row.flag("written_here"),
                row.flag("revoked"));
    }
}
