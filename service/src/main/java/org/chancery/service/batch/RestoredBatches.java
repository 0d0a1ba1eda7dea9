package org.chancery.service.batch;

import java.util.Map;
import java.util.UUID;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Row;
import org.chancery.service.highwater.Restored;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A restored database offers documents whose chips may since have been written, so their batches wait for a person. */
@Component
final class RestoredBatches {
    private final JdbcClient sql;
    private final Batches batches;
    private final ChunkQueue queue;
    private final Audit audit;

    RestoredBatches(JdbcClient sql, Batches batches, ChunkQueue queue, Audit audit) {
        this.sql = sql;
        this.batches = batches;
        this.queue = queue;
        this.audit = audit;
    }

    @EventListener(Restored.class)
    void pauseAll() {
        sql.sql("""
                select id from batches b
                where control = 'running' and exists (select from personal_data p where p.batch_id = b.id)
                order by id for no key update
                """).query(Row.as(row -> row.id("id"))).list().forEach(this::pause);
    }

    private void pause(UUID id) {
        batches.control(id, Batch.Control.PAUSED);
        queue.park(id);
        audit.record(Actor.SYSTEM, "batch.paused", id, Map.of("reason", "the database was restored"));
    }
}
