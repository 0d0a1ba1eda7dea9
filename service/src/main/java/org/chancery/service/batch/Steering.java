package org.chancery.service.batch;

import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Transactions;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/** Pauses, resumes and cancels batches, and changes their priority. Repeating an order changes nothing. */
@Component
public final class Steering {
    private final Batches batches;
    private final ChunkQueue queue;
    private final Purging purging;
    private final Transactions transactions;
    private final ApplicationEventPublisher events;
    private final Audit audit;

    Steering(
            Batches batches,
            ChunkQueue queue,
            Purging purging,
            Transactions transactions,
            ApplicationEventPublisher events,
            Audit audit) {
        this.batches = batches;
        this.queue = queue;
        this.purging = purging;
        this.transactions = transactions;
        this.events = events;
        this.audit = audit;
    }

    /** The chunks and chips that are under way are finished. */
    public Batch pause(UUID id, Caller caller) {
        return steer(id, caller, batch -> {
            if (batch.control() != Batch.Control.PAUSED) {
                requireWorkLeft(batch);
                batches.control(id, Batch.Control.PAUSED);
                queue.park(id);
                audit.record(caller.actor(), "batch.paused", id, Map.of("signed", batch.signed()));
            }
        });
    }

    public Batch resume(UUID id, Caller caller) {
        return steer(id, caller, batch -> {
            requireNotCancelled(batch);
            if (batch.control() == Batch.Control.PAUSED) {
                batches.control(id, Batch.Control.RUNNING);
                queue.release(id);
                audit.record(caller.actor(), "batch.resumed", id, Map.of("signed", batch.signed()));
            }
        });
    }

    /** For good: nothing more is signed, no chip is begun, and the personal data goes at once. */
    public Batch cancel(UUID id, Caller caller) {
        return steer(id, caller, batch -> {
            if (batch.control() != Batch.Control.CANCELLED) {
                requireWorkLeft(batch);
                batches.control(id, Batch.Control.CANCELLED);
                batches.advance(id, 0, null);
                queue.remove(id);
                audit.record(caller.actor(), "batch.cancelled", id, Map.of("signed", batch.signed()));
                events.publishEvent(new BatchCancelled(id));
                if (batch.hasFiles()) {
                    purging.purge(id);
                }
            }
        });
    }

    public Batch prioritize(UUID id, Priority priority, Caller caller) {
        return steer(id, caller, batch -> {
            if (batch.priority() != priority) {
                requireWorkLeft(batch);
                batches.prioritize(id, priority);
                queue.prioritize(id, priority);
                audit.record(caller.actor(), "batch.prioritized", id, Map.of("priority", priority));
            }
        });
    }

    private Batch steer(UUID id, Caller caller, Consumer<Batch> order) {
        Batch seen = batches.get(id, caller);
        transactions.run(() -> order.accept(batches.lock(seen.id())));
        queue.wake();
        return batches.get(id, caller);
    }

    private void requireWorkLeft(Batch batch) {
        requireNotCancelled(batch);
        if (!batch.hasFiles() && batch.signed() == batch.documents()) {
            throw Problem.conflict("The batch " + batch.id() + " has ended: all of it is signed.");
        }
        if (batch.hasFiles() && !purging.holdsDataOf(batch.id())) {
            throw Problem.conflict(
                    "The batch " + batch.id() + " has ended: its documents are encoded, or their data is purged.");
        }
    }

    private static void requireNotCancelled(Batch batch) {
        if (batch.control() == Batch.Control.CANCELLED) {
            throw Problem.conflict("The batch " + batch.id() + " is cancelled, which cannot be undone.");
        }
    }
}
