package org.chancery.client;

import java.util.Locale;

/** How a batch is sent. */
public enum BatchFormat {
    /** A CSV file and the portraits that it names. */
    ZIP,
    /** NDJSON, a {@link Batches.Holder} on each line. */
    HOLDERS,
    /** NDJSON, a {@link BatchIntake.ReadyMade} on each line. */
    DATA_GROUPS,
    /** NDJSON, a {@link Documents.Hashed} on each line. */
    HASHES;

    String mediaType() {
        return this == ZIP ? "application/zip" : "application/x-ndjson";
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
