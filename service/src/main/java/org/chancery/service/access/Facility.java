package org.chancery.service.access;

import java.time.Instant;
import java.util.UUID;
import org.chancery.service.database.Row;

/** A place where documents are made. Every Document Signer, batch and machine belongs to one. */
public record Facility(UUID id, String name, Instant createdAt) {
    /** What {@link #read} needs of {@code facilities f}. */
    public static final String COLUMNS =
            "f.id as facility_id, f.name as facility_name, f.created_at as facility_created_at";

    public static Facility read(Row row) {
        return new Facility(row.id("facility_id"), row.text("facility_name"), row.instant("facility_created_at"));
    }
}
