package org.chancery.service.encoding;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.chancery.service.batch.Batch;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.signer.DocumentSigners;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Follows batches closely. It is asked every few seconds, so unlike {@link Fates} it joins no whole batch to another table. */
@Component
public final class Headways {
    // Rates are those of late, so that a pause or a night is soon forgotten.
    private static final Duration SIGNING_WINDOW = Duration.ofMinutes(2);
    private static final Duration WRITING_WINDOW = Duration.ofMinutes(10);
    private static final Duration SHORTEST_SPAN = Duration.ofSeconds(2);

    private final JdbcClient sql;
    private final DocumentSigners signers;
    private final Clock clock;

    Headways(JdbcClient sql, DocumentSigners signers, Clock clock) {
        this.sql = sql;
        this.signers = signers;
        this.clock = clock;
    }

    /** So many documents have been done since that time. */
    private record Stretch(long documents, Instant since) {
        static Stretch read(Row row) {
            return new Stretch(row.number("documents"), row.instant("since"));
        }

        Optional<Headway.Pace> pace(Instant now) {
            Duration span = Duration.between(since, now);
            return documents < 1 || span.compareTo(SHORTEST_SPAN) < 0
                    ? Optional.empty()
                    : Optional.of(new Headway.Pace(documents * 1000.0 / span.toMillis()));
        }
    }

    public Headway of(Batch batch) {
        Instant now = clock.instant();
        boolean running = batch.control() == Batch.Control.RUNNING;
        return new Headway(
                batch,
                fates(batch),
                batch.state() == Batch.State.SIGNING ? signing(batch, now) : Optional.empty(),
                running && batch.hasFiles() ? writing(batch, now) : Optional.empty());
    }

    /** Those of these batches that have a signed document whose way to a chip has not ended. */
    public Set<UUID> withOpenDocuments(List<Batch> batches) {
        return sql.sql("""
                select id from unnest(?::uuid[]) as b (id)
                where (select document_id from encodings where batch_id = b.id and state in ('taken', 'destroyed') limit 1) is not null
                    or (select document_id from encodings where batch_id = b.id and state = 'waiting'
                        order by document_id limit 1) is not null
                """)
                .param(batches.stream().map(Batch::id).toArray(UUID[]::new))
                .query(Row.as(row -> row.id("id")))
                .set();
    }

    private Map<Fate, Integer> fates(Batch batch) {
        return sql
                .sql("""
                select case when state = 'waiting' and signer_ids && :halted::uuid[] then 'halted' else state end as fate,
                    count(*) as documents
                from encodings where batch_id = :batch and state <> 'taken' group by 1
                union all
                select %s, count(*) from encodings e join chips c on c.document_id = e.document_id and c.state <> 'destroyed'
                where e.batch_id = :batch and e.state = 'taken' group by 1
                """.formatted(Chips.STATE))
                .param("halted", signers.halted().toArray(UUID[]::new))
                .param("batch", batch.id())
                .query(Row.as(row -> Map.entry(row.word("fate", Fate.class), row.integer("documents"))))
                .list()
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Integer::sum));
    }

    /** A batch is signed nearly in its order, so one document in 250 tells when it passed each place. */
    private Optional<Headway.Pace> signing(Batch batch, Instant now) {
        return sql.sql("""
                select :signed - min(p.position) as documents, min(s.signed_at) as since
                from batch_documents p join security_objects s using (document_id)
                where p.batch_id = :batch and (s.signed_at > :from or p.position = :signed - 250)
                    and p.position = any (array(select generate_series(:signed, greatest(1, :signed - 100000), -250)))
                having count(*) > 0
                """)
                .param("signed", batch.signed())
                .param("batch", batch.id())
                .param("from", Sql.time(now.minus(SIGNING_WINDOW)))
                .query(Row.as(Stretch::read))
                .optional()
                .flatMap(stretch -> stretch.pace(now));
    }

    private Optional<Headway.Pace> writing(Batch batch, Instant now) {
        return sql.sql("""
                select count(*) - 1 as documents, min(c.begun_at) as since
                from (select * from chips order by id desc limit 2000) c join encodings e using (document_id)
                where e.batch_id = ? and c.begun_at > ? and c.state in ('writing', 'encoded', 'unverified')
                having count(*) > 0
                """)
                .params(batch.id(), Sql.time(now.minus(WRITING_WINDOW)))
                .query(Row.as(Stretch::read))
                .optional()
                .flatMap(stretch -> stretch.pace(now));
    }
}
