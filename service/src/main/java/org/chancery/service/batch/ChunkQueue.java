package org.chancery.service.batch;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.task.SchedulableInstance;
import com.github.kagkarlsson.scheduler.task.helper.CustomTask;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import java.util.stream.IntStream;
import org.chancery.service.database.ClusterTime;
import org.chancery.service.database.Transactions;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * A batch's chunks at the cluster's scheduler. Its client changes tasks only one at a time and has no way to change a
 * priority, so a whole batch's are changed in its table. A chunk that is under way reads the batch's row itself.
 */
@Component
public final class ChunkQueue {
    private static final String OF_BATCH = " where task_name = 'sign-chunk' and starts_with(task_instance, ?)";

    private final Scheduler scheduler;
    private final CustomTask<Void> signChunk;
    private final Batches batches;
    private final JdbcClient sql;
    private final ClusterTime time;

    ChunkQueue(Scheduler scheduler, CustomTask<Void> signChunk, Batches batches, JdbcClient sql, ClusterTime time) {
        this.scheduler = scheduler;
        this.signChunk = signChunk;
        this.batches = batches;
        this.sql = sql;
        this.time = time;
    }

    /** In the transaction that stores the batch, so that an acknowledged batch is always signed. */
    public void add(UUID batch, int documents) {
        Transactions.requireOne();
        int priority = taskPriority(batches.find(batch).orElseThrow().priority());
        int chunks = Math.ceilDiv(documents, Chunk.SIZE);
        // The scheduler goes by the cluster's time. A microsecond apart, the chunks are taken in order.
        Instant due = time.now().minus(chunks, ChronoUnit.MICROS);
        scheduler.scheduleBatch(IntStream.range(0, chunks)
                .<SchedulableInstance<?>>mapToObj(index -> SchedulableInstance.of(
                        signChunk
                                .instanceBuilder(new Chunk(batch, index).name())
                                .priority(priority)
                                .build(),
                        due.plus(index, ChronoUnit.MICROS)))
                .toList());
    }

    /** Puts the chunks off, and keeps their order and the batch's place among the others. */
    void park(UUID batch) {
        sql.sql("update scheduled_tasks set execution_time = execution_time + interval '1000 years'" + OF_BATCH
                        + " and not picked")
                .param(batch + "/")
                .update();
    }

    void release(UUID batch) {
        sql.sql("update scheduled_tasks set execution_time = execution_time - interval '1000 years'" + OF_BATCH
                        + " and execution_time > now() + interval '500 years'")
                .param(batch + "/")
                .update();
    }

    void prioritize(UUID batch, Priority priority) {
        sql.sql("update scheduled_tasks set priority = ?" + OF_BATCH)
                .params(taskPriority(priority), batch + "/")
                .update();
    }

    void remove(UUID batch) {
        sql.sql("delete from scheduled_tasks" + OF_BATCH + " and not picked")
                .param(batch + "/")
                .update();
    }

    public void wake() {
        scheduler.triggerCheckForDueExecutions();
    }

    /** Around the scheduler's usual 50. */
    private static int taskPriority(Priority priority) {
        return 30 + 20 * priority.rank();
    }
}
