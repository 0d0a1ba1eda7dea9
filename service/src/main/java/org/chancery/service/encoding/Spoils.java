package org.chancery.service.encoding;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.chancery.service.batch.Batch;
import org.chancery.service.database.Row;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What was lost on the way to the chips, and at which encoder. */
@Component
public final class Spoils {
    private final JdbcClient sql;

    Spoils(JdbcClient sql) {
        this.sql = sql;
    }

    /** One encoder's part in a batch. {@code lost} counts the chips that are spoiled, in doubt or destroyed. */
    public record Yield(String agent, String encoder, int begun, int finished, int lost, Instant lastBegunAt) {
        public double lostPercent() {
            return 100.0 * lost / begun;
        }
    }

    /** A document whose chip is destroyed. */
    public record Unmade(UUID document, String documentNumber, String facility) {}

    public List<Yield> byEncoder(Batch batch) {
        return sql.sql("""
                select c.agent, c.encoder, count(*) as begun, max(c.begun_at) as last_begun_at,
                    count(*) filter (where c.state in ('encoded', 'unverified')) as finished,
                    count(*) filter (where %s) as lost
                from chips c join encodings e using (document_id) where e.batch_id = ?
                group by c.agent, c.encoder order by c.agent, length(c.encoder), c.encoder
                """.formatted(Chips.LOST))
                .param(batch.id())
                .query(Row.as(row -> new Yield(
                        row.text("agent"),
                        row.text("encoder"),
                        row.integer("begun"),
                        row.integer("finished"),
                        row.integer("lost"),
                        row.instant("last_begun_at"))))
                .list();
    }

    /** The oldest of those that wait to be remade or voided. */
    public List<Unmade> awaitingRemake(int most) {
        return sql.sql("""
                with unmade as materialized (select document_id, facility_id from encodings where state = 'destroyed')
                select d.id, d.number, f.name from unmade e
                join documents d on d.id = e.document_id join facilities f on f.id = e.facility_id
                order by d.id limit ?
                """)
                .param(most)
                .query(Row.as(row -> new Unmade(row.id("id"), row.text("number"), row.text("name"))))
                .list();
    }
}
