package org.chancery.service.document;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.service.database.Row;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** How many documents were signed, day by day. */
@Component
public final class Throughput {
    private final JdbcClient sql;

    Throughput(JdbcClient sql) {
        this.sql = sql;
    }

    /** What one signer, or the two of a hybrid, signed on one day in UTC. */
    public record Tally(LocalDate day, List<UUID> signers, long documents) {}

    public List<Tally> since(LocalDate first) {
        return sql.sql("""
                select (signed_at at time zone 'UTC')::date as day, signer_id, second_signer_id, count(*) as documents
                from security_objects where signed_at >= ? group by 1, 2, 3
                """)
                .param(first.atStartOfDay().atOffset(ZoneOffset.UTC))
                .query(Row.as(Throughput::read))
                .list();
    }

    private static Tally read(Row row) {
        List<UUID> signers = Stream.concat(
                        Stream.of(row.id("signer_id")), row.optional("second_signer_id", row::id).stream())
                .toList();
        return new Tally(row.date("day"), signers, row.number("documents"));
    }
}
