package org.chancery.service.batch;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.task.SchedulableInstance;
import com.github.kagkarlsson.scheduler.task.helper.CustomTask;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import java.util.stream.IntStream;
import org.chancery.service.database.Transactions;
import org.springframework.stereotype.Component;

/** Hands a batch's chunks to the cluster's scheduler. */
@Component
final class ChunkQueue {
    private final Scheduler scheduler;
    private final CustomTask<Void> signChunk;

    ChunkQueue(Scheduler scheduler, CustomTask<Void> signChunk) {
        this.scheduler = scheduler;
        this.signChunk = signChunk;
    }

    /** In the transaction that stores the batch, so that an acknowledged batch is always signed. */
    void add(UUID batch, int documents) {
        Transactions.requireOne();
        int chunks = Math.ceilDiv(documents, Chunk.SIZE);
        // The scheduler goes by the machine's time. A microsecond apart, the chunks are taken in order.
        Instant due = Instant.now().minus(chunks, ChronoUnit.MICROS);
        scheduler.scheduleBatch(IntStream.range(0, chunks)
                .<SchedulableInstance<?>>mapToObj(index -> SchedulableInstance.of(
                        signChunk.instance(new Chunk(batch, index).name()), due.plus(index, ChronoUnit.MICROS)))
                .toList());
    }

    void wake() {
        scheduler.triggerCheckForDueExecutions();
    }
}
