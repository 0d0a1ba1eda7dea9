package org.chancery.service.monitoring;

import io.prometheus.metrics.model.snapshots.Labels;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.chancery.service.database.Row;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The cluster's work that waits. No query here reads a table with a row for each document. */
@Component
final class Backlogs {
    private final JdbcClient sql;
    private final Clock clock;

    Backlogs(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    private record Queue(Labels labels, long waiting, long paused, long blocked, long signed, double age) {}

    private record Task(Labels labels, double overdue, long failures) {}

    private record Directory(Labels labels, long waiting, long refused, double age) {}

    private record Unsealed(long records, double age) {}

    void addTo(Gauges gauges) {
        addQueues(gauges);
        addTasks(gauges);
        addDirectories(gauges);
        addAudit(gauges);
    }

    /** A batch whose personal data was purged before it was signed never will be, and waits for nothing. */
    private void addQueues(Gauges gauges) {
        List<Queue> queues = sql.sql("""
                with b as (
                  select *, case when signed < documents and (kind = 'hashes' or id in (select batch_id from batch_keys))
                    then control end as queue
                  from batches)
                select f.name, coalesce(sum(b.signed), 0) as signed,
                  coalesce(sum(b.documents - b.signed) filter (where queue = 'running'), 0) as waiting,
                  coalesce(sum(b.documents - b.signed) filter (where queue = 'paused'), 0) as paused,
                  count(b.waiting_for) filter (where queue = 'running') as blocked,
                  min(b.received_at) filter (where queue = 'running') as since
                from facilities f left join b on b.facility_id = f.id group by f.name
                """)
                .query(Row.as(row -> new Queue(
                        Labels.of("facility", row.text("name")),
                        row.number("waiting"),
                        row.number("paused"),
                        row.number("blocked"),
                        row.number("signed"),
                        age(row))))
                .list();
        gauges.add(
                        "chancery_queue_waiting_documents",
                        "Unsigned documents of running batches.",
                        queues,
                        Queue::labels,
                        Queue::waiting)
                .add(
                        "chancery_queue_paused_documents",
                        "Unsigned documents of paused batches.",
                        queues,
                        Queue::labels,
                        Queue::paused)
                .add(
                        "chancery_queue_signed_documents",
                        "Signed documents of all batches so far.",
                        queues,
                        Queue::labels,
                        Queue::signed)
                .add(
                        "chancery_queue_blocked_batches",
                        "Running batches that wait for a signer or a vault.",
                        queues,
                        Queue::labels,
                        Queue::blocked)
                .add(
                        "chancery_queue_age_seconds",
                        "Since the oldest running batch came, or 0.",
                        queues,
                        Queue::labels,
                        Queue::age);
    }

    private void addTasks(Gauges gauges) {
        List<Task> tasks = sql.sql("""
                select task_name, coalesce(max(consecutive_failures), 0) as failures,
                  greatest(0, extract(epoch from now() - min(execution_time)))::bigint as overdue
                from (table scheduled_tasks union all table scheduled_chores) scheduled group by task_name
                """)
                .query(Row.as(row -> new Task(
                        Labels.of("task", row.text("task_name")), row.integer("overdue"), row.number("failures"))))
                .list();
        gauges.add(
                        "chancery_task_overdue_seconds",
                        "Since an unfinished task was due, or 0.",
                        tasks,
                        Task::labels,
                        Task::overdue)
                .add(
                        "chancery_task_consecutive_failures",
                        "How often a task has failed in a row.",
                        tasks,
                        Task::labels,
                        Task::failures);
    }

    private void addDirectories(Gauges gauges) {
        List<Directory> directories = sql.sql("""
                select d.name, count(c.position) - count(c.refusal) as waiting, count(c.refusal) as refused,
                  min(c.queued_at) filter (where c.refusal is null) as since
                from directories d left join directory_changes c on c.directory_id = d.id group by d.name
                """)
                .query(Row.as(row -> new Directory(
                        Labels.of("directory", row.text("name")),
                        row.number("waiting"),
                        row.number("refused"),
                        age(row))))
                .list();
        gauges.add(
                        "chancery_publication_waiting_changes",
                        "Changes that a directory has yet to take.",
                        directories,
                        Directory::labels,
                        Directory::waiting)
                .add(
                        "chancery_publication_refused_changes",
                        "Changes that a directory refused.",
                        directories,
                        Directory::labels,
                        Directory::refused)
                .add(
                        "chancery_publication_lag_seconds",
                        "Since the oldest waiting change was queued, or 0.",
                        directories,
                        Directory::labels,
                        Directory::age);
    }

    private void addAudit(Gauges gauges) {
        Unsealed unsealed = sql.sql("""
                select (select count(*) from audit_waiting) as records,
                  (select at from audit_records where id = (select min(record_id) from audit_waiting)) as since
                """)
                .query(Row.as(row -> new Unsealed(row.number("records"), age(row))))
                .single();
        gauges.add("chancery_audit_unsealed_records", "Audit records that are not in the chain yet.", (double)
                        unsealed.records())
                .add(
                        "chancery_audit_unsealed_age_seconds",
                        "Since the oldest of them was written, or 0.",
                        unsealed.age());
    }

    private double age(Row row) {
        Optional<Instant> since = row.optional("since", row::instant);
        return since.map(time ->
                        Math.max(0, Duration.between(time, clock.instant()).toSeconds()))
                .orElse(0L)
                .doubleValue();
    }
}
