package org.chancery.service.document;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.service.database.Chore;
import org.chancery.service.database.Row;
import org.springframework.context.annotation.Bean;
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
                select day, signer_id, second_signer_id, sum(documents)::bigint as documents
                from signing_tallies where day >= ? group by 1, 2, 3
                """).param(first).query(Row.as(Throughput::read)).list();
    }

    @Bean
    Chore mergeSigningTallies() {
        return new Chore(
                "merge-signing-tallies",
                Duration.ofMinutes(1),
                () -> sql.sql("""
                with loose as (delete from signing_tallies where not merged returning *)
                insert into signing_tallies as kept (day, signer_id, second_signer_id, batch_id, code, mode, expiry, documents, merged)
                select day, signer_id, second_signer_id, batch_id, code, mode, expiry, sum(documents), true
                from loose group by 1, 2, 3, 4, 5, 6, 7
                on conflict (day, signer_id, second_signer_id, batch_id, code, mode, expiry) where merged
                do update set documents = kept.documents + excluded.documents
                """).update());
    }

    private static Tally read(Row row) {
        List<UUID> signers = Stream.concat(
                        Stream.of(row.id("signer_id")), row.optional("second_signer_id", row::id).stream())
                .toList();
        return new Tally(row.date("day"), signers, row.number("documents"));
    }
}
