package org.chancery.service.batch;

import com.github.kagkarlsson.scheduler.HeartbeatState;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.ExecutionContext;
import com.github.kagkarlsson.scheduler.task.ExecutionOperations;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import com.github.kagkarlsson.scheduler.task.helper.CustomTask;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Draining;
import org.chancery.service.database.Transactions;
import org.chancery.service.document.Document;
import org.chancery.service.document.Documents;
import org.chancery.service.document.SecurityObjects;
import org.chancery.service.signer.Signing;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Signs one chunk. Running it twice is harmless: a document keeps the first EF.SOD that is stored. */
@Component
final class ChunkSigning {

    private static final Duration RETRY_AFTER = Duration.ofSeconds(5);
    private static final int FAILURES_IN_PLACE = 2;

    private final Batches batches;
    private final Documents documents;
    private final SecurityObjects securityObjects;
    private final Signing signing;
    private final Transactions transactions;
    private final ApplicationEventPublisher events;
    private final Audit audit;
    private final PersonalData personalData;
    private final Draining draining;
    private final ChunkOrder order;

    ChunkSigning(
            Batches batches,
            Documents documents,
            SecurityObjects securityObjects,
            Signing signing,
            Transactions transactions,
            ApplicationEventPublisher events,
            Audit audit,
            PersonalData personalData,
            Draining draining,
            ChunkOrder order) {
        this.order = order;
        this.batches = batches;
        this.documents = documents;
        this.securityObjects = securityObjects;
        this.signing = signing;
        this.transactions = transactions;
        this.events = events;
        this.audit = audit;
        this.personalData = personalData;
        this.draining = draining;
    }

    @Bean
    CustomTask<Void> signChunk() {
        return Tasks.custom("sign-chunk", Void.class)
                .onFailure(ChunkSigning::afterFailure)
                .onDeadExecution(ChunkSigning::keepItsPlace)
                .execute(this::execute);
    }

    private CompletionHandler<Void> execute(TaskInstance<Void> task, ExecutionContext context) {
        // After a missed heartbeat the chunk may be another replica's, and signing it twice would waste quota.
        HeartbeatState lease = context.getCurrentlyExecuting().getHeartbeatState();
        BooleanSupplier breakOff = () -> draining.begun() || lease.getFailedHeartbeats() > 0;
        Chunk chunk = Chunk.parse(task.getId());
        if (!breakOff.getAsBoolean() && sign(chunk, breakOff)) {
            order.recallBefore(chunk, context.getExecution().getExecutionTime());
            return new CompletionHandler.OnCompleteRemove<>();
        }
        return breakOff.getAsBoolean() ? ChunkSigning::keepItsPlace : ChunkSigning::putOff;
    }

    /** A chunk that fails again and again must not stand in the way of the others. */
    private static void afterFailure(ExecutionComplete failed, ExecutionOperations<Void> queue) {
        if (failed.getExecution().consecutiveFailures < FAILURES_IN_PLACE) {
            keepItsPlace(failed, queue);
        } else {
            putOff(failed, queue);
        }
    }

    /** Results are handed out in order, so a chunk that lost its replica goes before the later ones. */
    private static void keepItsPlace(ExecutionComplete ended, ExecutionOperations<Void> queue) {
        queue.reschedule(ended, ended.getExecution().getExecutionTime());
    }

    private static void putOff(ExecutionComplete ended, ExecutionOperations<Void> queue) {
        queue.reschedule(ended, ended.getTimeDone().plus(RETRY_AFTER));
    }

    /** Whether the chunk is now done. */
    private boolean sign(Chunk chunk, BooleanSupplier breakOff) {
        Batch batch = batches.find(chunk.batch()).orElseThrow();
        if (batch.control() != Batch.Control.RUNNING) {
            return batch.control() == Batch.Control.CANCELLED;
        }
        List<Document> unsigned = documents.unsigned(batches.documents(batch.id(), chunk.offset(), Chunk.SIZE));
        if (unsigned.isEmpty()) {
            return true;
        }
        if (isPurged(batch)) {
            batches.advance(
                    batch.id(), 0, "Its personal data was purged before it could be signed, so it never will be.");
            return true;
        }
        Signing.Run<Document> run =
                signing.sign(batch.facility(), unsigned, batch.priority() == Priority.URGENT, breakOff);
        try {
            return transactions.get(() -> store(batch, chunk, run)) == unsigned.size();
        } catch (Overtaken _) {
            return false;
        }
    }

    private int store(Batch batch, Chunk chunk, Signing.Run<Document> run) {
        Set<UUID> stored = securityObjects.insertNew(run.signatures()).keySet();
        if (!stored.isEmpty()) {
            List<UUID> signers = run.signatures().stream()
                    .flatMap(signature -> signature.signerIds().stream())
                    .distinct()
                    .toList();
            audit.record(
                    Actor.SYSTEM,
                    "batch.chunk-signed",
                    batch.id(),
                    Map.of("from", chunk.offset() + 1, "documents", stored.size(), "signers", signers));
            if (batch.hasFiles()) {
                events.publishEvent(new DocumentsReady(batch.id(), batch.facility(), List.copyOf(stored)));
            }
        }
        // Last, since every chunk of the batch needs this row.
        Batch before = batches.lock(batch.id());
        if (before.control() == Batch.Control.CANCELLED || isPurged(before)) {
            throw new Overtaken();
        }
        batches.advance(
                batch.id(),
                stored.size(),
                run.obstacle().map(Problem::getMessage).orElse(null));
        if (!stored.isEmpty() && before.signed() + stored.size() == before.documents()) {
            events.publishEvent(new BatchSigned(batch.id()));
        }
        return stored.size();
    }

    private boolean isPurged(Batch batch) {
        return batch.hasFiles() && !personalData.holdsKeyOf(batch.id());
    }

    /** Rolls back the signatures of a batch that was cancelled or purged while they were made. */
    private static final class Overtaken extends RuntimeException {
        private static final long serialVersionUID = 1;
    }
}
