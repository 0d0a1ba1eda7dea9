package org.chancery.service.batch;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Chore;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.Policies;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Removes a batch's personal data and its key once every chip is written, or else when the retention ends. */
@Component
final class Purging {
    private final JdbcClient sql;
    private final Batches batches;
    private final Installations installations;
    private final Policies policies;
    private final Transactions transactions;
    private final ApplicationEventPublisher events;
    private final Audit audit;
    private final Clock clock;

    Purging(
            JdbcClient sql,
            Batches batches,
            Installations installations,
            Policies policies,
            Transactions transactions,
            ApplicationEventPublisher events,
            Audit audit,
            Clock clock) {
        this.sql = sql;
        this.batches = batches;
        this.installations = installations;
        this.policies = policies;
        this.transactions = transactions;
        this.events = events;
        this.audit = audit;
        this.clock = clock;
    }

    @Bean
    Chore purgePersonalData() {
        return new Chore("purge-personal-data", Duration.ofMinutes(10), this::purgeDue);
    }

    private void purgeDue() {
        installations.find().ifPresent(_ -> {
            Instant cutoff =
                    clock.instant().minus(Duration.ofDays(policies.current().retentionDays()));
            due(cutoff).forEach(batch -> transactions.run(() -> purge(batch)));
        });
    }

    private List<UUID> due(Instant cutoff) {
        return sql.sql("""
                select b.id from batch_keys k join batches b on b.id = k.batch_id
                where b.received_at <= ? or not exists (select from personal_data p where p.batch_id = b.id)
                """)
                .param(Sql.time(cutoff))
                .query(Row.as(row -> row.id("id")))
                .list();
    }

    boolean holdsDataOf(UUID batch) {
        return sql.sql("select exists (select from personal_data where batch_id = ?)")
                .param(batch)
                .query(Boolean.class)
                .single();
    }

    void purge(UUID batch) {
        // The row first, as in every other act on a whole batch.
        batches.lock(batch);
        events.publishEvent(new BatchPurged(batch));
        int left = sql.sql("delete from personal_data where batch_id = ?")
                .param(batch)
                .update();
        sql.sql("delete from batch_keys where batch_id = ?").param(batch).update();
        audit.record(Actor.SYSTEM, "batch.purged", batch, Map.of("documentsNeverEncoded", left));
    }
}
