package org.chancery.service.store;

import java.util.List;
import java.util.UUID;
import org.chancery.icao.anchoring.Decision;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What officers decided, in its order. Nothing is ever taken out: a later decision overrules. */
@Component
final class Decisions {
    private final JdbcClient sql;

    Decisions(JdbcClient sql) {
        this.sql = sql;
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
