package org.chancery.service.batch.intake;

import org.chancery.service.api.Words;
import org.chancery.service.batch.Batch;

/** How a batch is sent. */
public enum Format {
    /** A CSV file and the portraits that it names. */
    ZIP,
    /** NDJSON, a {@link Holder} on each line. */
    HOLDERS,
    /** NDJSON, a {@link ReadyMade} on each line. */
    DATA_GROUPS,
    /** NDJSON, one document's hashes on each line. */
    HASHES;

    Batch.Kind kind() {
        return this == HASHES ? Batch.Kind.HASHES : Batch.Kind.HOLDERS;
    }

    @Override
    public String toString() {
        return Words.of(this);
    }
}
