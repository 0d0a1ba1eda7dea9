package org.chancery.service.signserver;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.access.Facilities;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Json;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Row;
import org.chancery.service.database.Transactions;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Each facility's workers. A machine finds only those of its own. */
@Component
public final class Workers {
    public static final String NAME = "[A-Za-z0-9][A-Za-z0-9 ._-]{0,99}";

    private static final String SELECT =
            "select w.*, " + Facility.COLUMNS + " from signserver_workers w join facilities f on f.id = w.facility_id ";

    private final JdbcClient sql;
    private final Facilities facilities;
    private final Transactions transactions;
    private final Audit audit;

    Workers(JdbcClient sql, Facilities facilities, Transactions transactions, Audit audit) {
        this.sql = sql;
        this.facilities = facilities;
        this.transactions = transactions;
        this.audit = audit;
    }

    public Worker create(UUID id, WorkerRequest request, Actor actor) {
        Worker worker = request.settle(id);
        Facility facility = facilities.named(worker.facility());
        transactions.run(() -> {
            int made = sql.sql("""
                    insert into signserver_workers
                        (id, facility_id, name, digest, hashes_data_groups, lds_version, document_code, number, unicode_version)
                    values (?, ?, ?, ?, ?, ?, ?, ?, ?) on conflict do nothing
                    """)
                    .params(id, facility.id(), worker.name(), worker.digest(), worker.hashesDataGroups())
                    .params(worker.ldsVersion(), worker.documentCode())
                    .param(worker.number())
                    .param(worker.unicodeVersion())
                    .update();
            if (made == 0) {
                throw Problem.conflict("The facility " + facility.name() + " has a worker with this name or number.");
            }
            audit.record(actor, "worker.created", id, Map.of("settings", Json.MAPPER.writeValueAsString(worker)));
        });
        return worker;
    }

    public void remove(UUID id, Actor actor) {
        Worker worker = find(id).orElseThrow(() -> Problem.notFound("worker", id));
        transactions.run(() -> {
            if (sql.sql("delete from signserver_workers where id = ?").param(id).update() > 0) {
                audit.record(actor, "worker.removed", id, Map.of("name", worker.name(), "facility", worker.facility()));
            }
        });
    }

    public Optional<Worker> find(UUID id) {
        return select("where w.id = ?", id).stream().findFirst();
    }

    public Page<Worker> page(Paging paging) {
        return paging.page(
                select("where w.id > ? order by w.id limit ?", paging.afterId(), paging.fetch()), Worker::id);
    }

    /** In any letter case. */
    public Worker named(Facility facility, String name) {
        if (!name.matches(NAME)) {
            throw unknown(facility, "of such a name");
        }
        return select("where w.facility_id = ? and lower(w.name) = lower(?)", facility.id(), name).stream()
                .findFirst()
                .orElseThrow(() -> unknown(facility, "named " + name));
    }

    Worker numbered(Facility facility, int number) {
        return select("where w.facility_id = ? and w.number = ?", facility.id(), number).stream()
                .findFirst()
                .orElseThrow(() -> unknown(facility, "with the id " + number));
    }

    private static Problem unknown(Facility facility, String which) {
        return new Problem(
                HttpStatus.NOT_FOUND,
                "The facility %s has no worker %s. An administrator adds one: chancery signserver add"
                        .formatted(facility.name(), which));
    }

    private List<Worker> select(String condition, Object... parameters) {
        return sql.sql(SELECT + condition)
                .params(parameters)
                .query(Row.as(Workers::read))
                .list();
    }

    private static Worker read(Row row) {
        return new Worker(
                row.id("id"),
                row.text("facility_name"),
                row.text("name"),
                row.orNull("number", row::integer),
                row.text("digest"),
                row.flag("hashes_data_groups"),
                row.text("lds_version"),
                row.orNull("unicode_version", row::text),
                row.text("document_code"));
    }
}
