package org.chancery.service.store;

import java.util.List;
import java.util.UUID;
import org.chancery.icao.internal.anchoring.Decision;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What officers decided, in its order. Nothing is ever taken out: a later decision overrules. */
@Component
public final class Decisions {
    private final JdbcClient sql;

    Decisions(JdbcClient sql) {
        this.sql = sql;
    }

    /**
     * What one ceremony decided.
     *
     * @param first stands for them all: they differ only in their subjects
     */
    public record Sitting(long position, UUID ceremony, Decision first, int subjects) {}

    public Page<Sitting> newest(Paging paging) {
        var sittings = sql.sql("""
                select * from trust_decisions join (
                    select min(position) as position, count(*)::int as subjects from trust_decisions group by ceremony_id
                ) as sitting using (position)
                where position < ? order by position desc limit ?
                """)
                .params(paging.beforeNumber(), paging.fetch())
                .query(Row.as(row ->
                        new Sitting(row.number("position"), row.id("ceremony_id"), read(row), row.integer("subjects"))))
                .list();
        return paging.page(sittings, Sitting::position);
    }

    List<Decision> all() {
        return sql.sql("select * from trust_decisions order by position")
                .query(Row.as(Decisions::read))
                .list();
    }

    void insert(Decision decision, UUID ceremony) {
        String kind = switch (decision) {
            case Decision.Confirmed _ -> "confirmed";
            case Decision.Accepted _ -> "accepted";
            case Decision.Distrusted _ -> "distrusted";
        };
        sql.sql("""
                insert into trust_decisions (kind, subject, list, reason, officers, decided_at, ceremony_id)
                values (?, ?, ?, ?, ?, ?, ?)
                """)
                .params(kind, decision.subject())
                .param(decision instanceof Decision.Accepted accepted ? accepted.list() : null)
                .param(decision instanceof Decision.Distrusted distrust ? distrust.reason() : null)
                .params(
                        Sql.words(decision.ruling().officers()),
                        Sql.time(decision.ruling().at()),
                        ceremony)
                .update();
    }

    private static Decision read(Row row) {
        var ruling = new Decision.Ruling(row.texts("officers"), row.instant("decided_at"));
        String subject = row.text("subject");
        return switch (row.text("kind")) {
            case "confirmed" -> new Decision.Confirmed(subject, ruling);
            case "accepted" -> new Decision.Accepted(subject, row.text("list"), ruling);
            default -> new Decision.Distrusted(subject, row.text("reason"), ruling);
        };
    }
}
