package org.chancery.service.console.batches;

import java.util.Set;
import java.util.UUID;
import org.chancery.service.api.Page;
import org.chancery.service.batch.Batch;
import org.chancery.service.console.Screen;

/** The batches, newest first. {@code open} are those with documents still on their way to a chip. */
public record BatchList(Page<Batch> batches, Set<UUID> open) implements Screen {
    public Stage stage(Batch batch) {
        return Stage.of(batch, open.contains(batch.id()));
    }
}
