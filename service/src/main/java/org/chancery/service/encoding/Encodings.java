package org.chancery.service.encoding;

import java.util.UUID;
import org.chancery.service.api.Words;
import org.chancery.service.batch.BatchCancelled;
import org.chancery.service.batch.BatchPurged;
import org.chancery.service.batch.DocumentsReady;
import org.chancery.service.database.Row;
import org.chancery.service.database.Transactions;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The way of each signed document from the queue to its end. Whoever may end one takes its batch's row lock first, so
 * that exactly the last of them finds the batch settled.
 */
@Component
final class Encodings {
    private final JdbcClient sql;
    private final ApplicationEventPublisher events;

    Encodings(JdbcClient sql, ApplicationEventPublisher events) {
        this.sql = sql;
        this.events = events;
    }

    /** The first three are open, and the others are ends. */
    enum State {
        WAITING,
        /** A chip that may be live tells the rest. */
        TAKEN,
        DESTROYED,
        ENCODED,
        REMADE,
        VOID,
        CANCELLED,
        PURGED;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    @EventListener
    void offer(DocumentsReady ready) {
        sql.sql("""
                insert into encodings (batch_id, facility_id, document_id, signer_ids)
                select ?, ?, document_id, array_remove(array[signer_id, second_signer_id], null)
                from security_objects where document_id = any (?::uuid[])
                """)
                .params(ready.batch(), ready.facility().id())
                .param(ready.documents().toArray(UUID[]::new))
                .update();
    }

    @EventListener
    void cancel(BatchCancelled cancelled) {
        withdraw(cancelled.batch(), State.CANCELLED, State.CANCELLED);
    }

    @EventListener
    void purge(BatchPurged purged) {
        withdraw(purged.batch(), State.PURGED, State.VOID);
    }

    void lockBatch(UUID batch) {
        Transactions.requireOne();
        sql.sql("select id from batches where id = ? for no key update")
                .param(batch)
                .query(UUID.class)
                .single();
    }

    /** Keeps an agent from beginning the document's chip until this transaction ends. */
    void lock(UUID document) {
        sql.sql("select document_id from encodings where document_id = ? for no key update")
                .param(document)
                .query(UUID.class)
                .optional();
    }

    /** Whether a chip of its was reported as finished after it was recorded as destroyed, and so may be live. */
    boolean hasDisputedChip(UUID document) {
        return sql.sql("select exists (select from chips where document_id = ? and disputed)")
                .param(document)
                .query(Boolean.class)
                .single();
    }

    /** Any lease on the document ends with this. */
    void move(UUID batch, UUID document, State state) {
        sql.sql("""
                update encodings set state = ?, fence = fence + 1, claim_id = null, token_id = null, agent_id = null,
                    leased_until = null, objection = null
                where document_id = ?
                """).params(state.toString(), document).update();
        if (!hasOpenDocuments(batch) && getsNoMoreDocuments(batch)) {
            events.publishEvent(new BatchSettled(batch));
        }
    }

    /** What becomes of a document whose chip is destroyed: it awaits a remake, if it can have one. */
    State afterDestruction(UUID batch, UUID document) {
        return sql.sql("""
                select case when control = 'cancelled' then 'cancelled'
                            when exists (select from personal_data where document_id = ?) then 'destroyed'
                            else 'void' end as state
                from batches where id = ?
                """)
                .params(document, batch)
                .query(Row.as(row -> row.word("state", State.class)))
                .single();
    }

    private void withdraw(UUID batch, State ofWaiting, State ofDestroyed) {
        lockBatch(batch);
        int withdrawn = sql.sql("""
                update encodings set state = case state when 'waiting' then ? else ? end, objection = null
                where batch_id = ? and state in ('waiting', 'destroyed')
                """)
                .params(ofWaiting.toString(), ofDestroyed.toString(), batch)
                .update();
        boolean endsSomething = withdrawn > 0 || !getsNoMoreDocuments(batch);
        if (endsSomething && !hasOpenDocuments(batch)) {
            events.publishEvent(new BatchSettled(batch));
        }
    }

    private boolean hasOpenDocuments(UUID batch) {
        // One question for each partial index.
        return sql.sql("""
                select exists (select from encodings where batch_id = :batch and state in ('taken', 'destroyed'))
                    or (select document_id from encodings where batch_id = :batch and state = 'waiting'
                        order by document_id limit 1) is not null
                """).param("batch", batch).query(Boolean.class).single();
    }

    private boolean getsNoMoreDocuments(UUID batch) {
        return sql.sql("""
                select signed = documents or not exists (select from batch_keys k where k.batch_id = b.id)
                from batches b where id = ?
                """).param(batch).query(Boolean.class).single();
    }
}
