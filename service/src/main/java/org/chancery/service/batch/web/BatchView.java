package org.chancery.service.batch.web;

import java.time.Instant;
import java.util.UUID;
import org.chancery.service.batch.Batch;
import org.chancery.service.batch.Priority;
import org.jspecify.annotations.Nullable;

/** A batch as the API shows it. */
public record BatchView(
        UUID id,
        String facility,
        Batch.Kind kind,

        Batch.State state,
        Priority priority,
        String chip,
        int documents,
        int skipped,
        int signed,
        @Nullable String waitingFor,
        Instant receivedAt,
        @Nullable Instant signedAt) {

    public static BatchView of(Batch batch) {
        return new BatchView(
                batch.id(),
                batch.facility().name(),
                batch.kind(),
                batch.state(),
                batch.priority(),
                batch.chip().toString(),
                batch.documents(),
                batch.skipped(),
                batch.signed(),
                batch.waitingFor(),
                batch.receivedAt(),
                batch.signedAt());
    }
}
