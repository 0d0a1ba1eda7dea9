package org.chancery.service.access;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.api.Name;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The installation's facilities. */
@Component
public final class Facilities {
    private static final String SELECT = "select " + Facility.COLUMNS + " from facilities f ";

    private final JdbcClient sql;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    Facilities(JdbcClient sql, Transactions transactions, Audit audit, Clock clock) {
        this.sql = sql;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    public record NewFacility(@Name String name) {}

    public Facility create(UUID id, String name, Actor actor) {
        transactions.run(() -> {
            int made = sql.sql("insert into facilities (id, name, created_at) values (?, ?, ?) on conflict do nothing")
                    .params(id, name, Sql.time(clock.instant()))
                    .update();
            if (made == 0) {
                throw Problem.conflict("There is already a facility named " + name + ".");
            }
            audit.record(actor, "facility.created", id, Map.of("name", name));
        });
        return find(id).orElseThrow();
    }

    public Optional<Facility> find(UUID id) {
        return sql.sql(SELECT + "where id = ?")
                .param(id)
                .query(Row.as(Facility::read))
                .optional();
    }

    /** The facility that a request's {@code facility} field names. */
    public Facility named(String name) {
        return sql.sql(SELECT + "where name = ?")
                .param(name)
                .query(Row.as(Facility::read))
                .optional()
                .orElseThrow(() -> Problem.invalid("facility", "there is no facility named " + name));
    }

    public List<String> names() {
        return sql.sql("select name from facilities order by name")
                .query(Row.as(row -> row.text("name")))
                .list();
    }

    public Page<Facility> page(Paging paging) {
        var facilities = sql.sql(SELECT + "where id > ? order by id limit ?")
                .params(paging.afterId(), paging.fetch())
                .query(Row.as(Facility::read))
                .list();
        return paging.page(facilities, Facility::id);
    }
}
