package org.chancery.service.webhook;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.task.helper.CustomTask;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.chancery.service.api.Json;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.batch.Batch;
import org.chancery.service.batch.BatchCancelled;
import org.chancery.service.batch.BatchSigned;
import org.chancery.service.batch.Batches;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Transactions;
import org.chancery.service.encoding.BatchSettled;
import org.chancery.service.encoding.Fate;
import org.chancery.service.encoding.Fates;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionPhase;
import org.springframework.transaction.event.TransactionalEventListener;

/** Stores an announcement in the transaction of what it announces, so that neither is ever without the other. */
@Component
public final class Announcements {
    private static final String ENDED = "batch.ended";
    // Ahead of every batch's chunks.
    private static final int TASK_PRIORITY = 80;

    private final Webhooks webhooks;
    private final Deliveries deliveries;
    private final Batches batches;
    private final Fates fates;
    private final Scheduler scheduler;
    private final CustomTask<Void> deliverWebhook;
    private final Transactions transactions;
    private final Audit audit;

    Announcements(
            Webhooks webhooks,
            Deliveries deliveries,
            Batches batches,
            Fates fates,
            Scheduler scheduler,
            CustomTask<Void> deliverWebhook,
            Transactions transactions,
            Audit audit) {
        this.webhooks = webhooks;
        this.deliveries = deliveries;
        this.batches = batches;
        this.fates = fates;
        this.scheduler = scheduler;
        this.deliverWebhook = deliverWebhook;
        this.transactions = transactions;
        this.audit = audit;
    }

    /** All that is said of a batch. It names no document. */
    record Standing(
            UUID batch, String facility, Batch.State state, int documents, int signed, Map<Fate, Integer> fates) {}

    record Trial(String facility) {}

    /** Lets an administrator try a receiver before a batch depends on it. */
    public Deliveries.Delivery test(UUID id, Webhooks.Webhook webhook, Actor actor) {
        if (webhook.removedAt() != null) {
            throw Problem.conflict("The webhook " + webhook.id() + " was removed.");
        }
        transactions.run(() -> {
            send(id, webhook, "webhook.test", null, Json.MAPPER.writeValueAsString(new Trial(webhook.facility())));
            audit.record(actor, "webhook.tested", webhook.id(), Map.of("delivery", id));
        });
        scheduler.triggerCheckForDueExecutions();
        return deliveries.find(id).orElseThrow();
    }

    /** A batch of hashes has no chips here, so it ends with its signing. */
    @EventListener
    void signed(BatchSigned event) {
        Batch batch = batches.find(event.batch()).orElseThrow();
        announce(batch.hasFiles() ? "batch.signed" : ENDED, batch);
    }

    /** One with files settles once the chips that were begun have their outcome. */
    @EventListener
    void cancelled(BatchCancelled event) {
        batches.find(event.batch()).filter(batch -> !batch.hasFiles()).ifPresent(batch -> announce(ENDED, batch));
    }

    /** At the transaction's end, when a purge has taken its whole effect. */
    @TransactionalEventListener(phase = TransactionPhase.BEFORE_COMMIT)
    void settled(BatchSettled event) {
        announce(ENDED, batches.find(event.batch()).orElseThrow());
    }

    private void announce(String type, Batch batch) {
        List<Webhooks.Webhook> targets = webhooks.of(batch.facility());
        if (targets.isEmpty()) {
            return;
        }
        var counts = new TreeMap<>(fates.count(batch.id()));
        counts.values().removeIf(count -> count == 0);
        String data = Json.MAPPER.writeValueAsString(new Standing(
                batch.id(), batch.facility().name(), batch.state(), batch.documents(), batch.signed(), counts));
        targets.stream()
                .filter(webhook -> !deliveries.repeats(webhook.id(), type, batch.id(), data))
                .forEach(webhook -> send(Ids.next(), webhook, type, batch.id(), data));
    }

    private void send(UUID id, Webhooks.Webhook webhook, String type, @Nullable UUID batch, String data) {
        Transactions.requireOne();
        deliveries.insert(id, webhook.id(), type, batch, data);
        scheduler.scheduleIfNotExists(
                deliverWebhook
                        .instanceBuilder(id.toString())
                        .priority(TASK_PRIORITY)
                        .build(),
                Instant.EPOCH);
    }
}
