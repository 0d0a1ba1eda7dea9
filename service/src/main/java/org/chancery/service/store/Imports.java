package org.chancery.service.store;

import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import org.chancery.icao.internal.anchoring.TrustState;
import org.chancery.service.api.Json;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Imports files, each whole or not at all, and remembers them. */
@Component
public final class Imports {
    private final Lock turn = new ReentrantLock(true);
    private final JdbcClient sql;
    private final Transactions transactions;
    private final Changes changes;
    private final Snapshots snapshots;
    private final Audit audit;
    private final Clock clock;

    Imports(JdbcClient sql, Transactions transactions, Changes changes, Snapshots snapshots, Audit audit, Clock clock) {
        this.sql = sql;
        this.transactions = transactions;
        this.changes = changes;
        this.snapshots = snapshots;
        this.audit = audit;
        this.clock = clock;
    }

    /** Does all of the import, and undoes it unless the report is one to {@code keep}. */
    public ImportReport take(Spool file, Actor actor, Predicate<ImportReport> keep) {
        Transactions.requireNone();
        // The database lets in one at a time anyway, and those that waited there would each hold a connection.
        turn.lock();
        try {
            return transactions.get(
                    () -> takeInTurn(file, actor, keep), report -> report.outcome() != ImportReport.Outcome.TRIED);
        } finally {
            turn.unlock();
        }
    }

    private ImportReport takeInTurn(Spool file, Actor actor, Predicate<ImportReport> keep) {
        Snapshot before = changes.begin();
        Optional<ImportReport> earlier = sql.sql("select report from store_imports where sha256 = ?")
                .param(file.sha256())
                .query(Row.as(Imports::read))
                .optional();
        if (earlier.isPresent()) {
            return earlier.get().repeated(before);
        }
        ImportReport report = admit(file, actor, before);
        if (!keep.test(report)) {
            return report.tried();
        }
        record(report, actor);
        return report;
    }

    public Page<ImportReport> page(Paging paging) {
        var reports = sql.sql("select report from store_imports where id > ? order by id limit ?")
                .params(paging.afterId(), paging.fetch())
                .query(Row.as(Imports::read))
                .list();
        return paging.page(reports, ImportReport::id);
    }

    public Page<ImportReport> newest(Paging paging) {
        var reports = sql.sql("select report from store_imports where id < ? order by id desc limit ?")
                .params(paging.beforeId(), paging.fetch())
                .query(Row.as(Imports::read))
                .list();
        return paging.page(reports, ImportReport::id);
    }

    public ImportReport get(UUID id) {
        return sql.sql("select report from store_imports where id = ?")
                .param(id)
                .query(Row.as(Imports::read))
                .optional()
                .orElseThrow(() -> Problem.notFound("import", id));
    }

    private ImportReport admit(Spool file, Actor actor, Snapshot before) {
        UUID id = Ids.next();
        var admission = new Admission(sql, before, id);
        var arrivals = new Arrivals(sql, admission);
        file.deliver(arrivals);
        ImportReport.Counts counts = arrivals.finish(id);
        changes.end();
        Snapshot after = snapshots.current(admission.parsed());
        TrustState.Change change = changes.account(before, after, actor, id);
        return new ImportReport(
                id,
                file.name(),
                file.sha256(),
                actor.name(),
                clock.instant(),
                ImportReport.Outcome.IMPORTED,
                counts,
                admission.added(),
                arrivals.lists().stream()
                        .map(list -> after.summary(after.list(list).orElseThrow()))
                        .toList(),
                arrivals.crls().stream()
                        .map(crl -> after.summary(after.crl(crl).orElseThrow()))
                        .toList(),
                ImportReport.Shift.of(change.gained()),
                ImportReport.Shift.of(change.lost()),
                arrivals.notes());
    }

    private void record(ImportReport report, Actor actor) {
        sql.sql("insert into store_imports (id, sha256, name, actor, imported_at, report) values (?, ?, ?, ?, ?, ?)")
                .params(report.id(), report.sha256(), report.name(), actor.name(), Sql.time(report.importedAt()))
                .param(Json.MAPPER.writeValueAsString(report))
                .update();
        audit.record(
                actor,
                "store.imported",
                report.id(),
                Map.of("name", report.name(), "sha256", report.sha256(), "added", report.added()));
    }

    private static ImportReport read(Row row) {
        return Json.MAPPER.readValue(row.text("report"), ImportReport.class);
    }
}
