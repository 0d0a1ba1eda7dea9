package org.chancery.service.batch;

import java.time.Instant;
import org.chancery.service.database.Sql;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Results are handed out in order, and a chunk that is put off goes to the end of the queue. Once its batch moves again,
 * it must not keep all later results waiting until the batch's end. It stands apart from {@link ChunkQueue}, which
 * needs the very task that calls this.
 */
@Component
final class ChunkOrder {
    private final JdbcClient sql;

    ChunkOrder(JdbcClient sql) {
        this.sql = sql;
    }

    /**
     * Puts earlier chunks of the batch back before this one, which was due at that time. Only a few, that have had their
     * rest and do not keep failing: those that no signer may sign must not stand in the way of the others.
     */
    void recallBefore(Chunk signed, Instant due) {
        sql.sql("""
                with recalled as materialized (
                    select task_name, task_instance from scheduled_tasks
                    where task_name = 'sign-chunk' and not picked
                        and execution_time > :due and execution_time <= now() and coalesce(consecutive_failures, 0) < 3
                        and case when starts_with(task_instance, :batch) then split_part(task_instance, '/', 2)::int < :index end
                    order by split_part(task_instance, '/', 2)::int limit 8 for update skip locked)
                update scheduled_tasks
                set execution_time = :due::timestamptz - (:index - split_part(task_instance, '/', 2)::int) * interval '1 microsecond'
                where (task_name, task_instance) in (select * from recalled)
                """)
                .param("due", Sql.time(due))
                .param("index", signed.index())
                .param("batch", signed.batch() + "/")
                .update();
    }
}
