package org.chancery.service.encoding;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.chancery.service.database.Row;
import org.chancery.service.signer.DocumentSigners;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Accounts for each document of a batch, and for each that replaced one. */
@Component
public final class Fates {
    private static final String FATE = """
            case when r.replacement_id is not null then 'remade'
                 when e.state in ('taken', 'encoded') then %s
                 when e.state = 'waiting' and e.signer_ids && :halted::uuid[] then 'halted'
                 when e.state is not null then e.state
                 when exists (select from security_objects s where s.document_id = m.document_id) then 'signed'
                 when b.control = 'cancelled' then 'cancelled'
                 when b.kind <> 'hashes' and not exists (select from batch_keys k where k.batch_id = b.id) then 'purged'
                 else 'unsigned' end as fate
            """.formatted(Chips.STATE);
    private static final String JOINS = """
            left join batches b on b.id = m.batch_id
            left join encodings e on e.document_id = m.document_id
            left join chips c on c.document_id = m.document_id and c.state <> 'destroyed'
            left join remakes r on r.document_id = m.document_id and r.replacement_id <> r.document_id
            """;
    private static final String MEMBERS = """
            (select batch_id, position, document_id, null::uuid as replaces from batch_documents
             union all
             select batch_id, position, replacement_id, document_id from remakes where replacement_id <> document_id)
            """;

    private final JdbcClient sql;
    private final DocumentSigners signers;

    Fates(JdbcClient sql, DocumentSigners signers) {
        this.sql = sql;
        this.signers = signers;
    }

    /** {@code chipsLost} counts its chips that are spoiled, in doubt or destroyed. */
    public record Entry(
            int position,
            UUID document,
            @Nullable String documentNumber,
            String documentCode,
            Fate fate,
            int chipsLost,
            @Nullable UUID replaces,
            @Nullable UUID replacedBy) {}

    /** For {@code count} positions after the first {@code after}: the batch's own document, then its replacements. */
    public List<Entry> of(UUID batch, int after, int count) {
        return query("""
                select m.*, d.number, d.code, r.replacement_id, %s,
                    (select count(*) from chips c
                     where c.document_id = m.document_id and %s in ('spoiled', 'in-doubt', 'destroyed')) as lost
                from %s m join documents d on d.id = m.document_id %s
                where m.batch_id = :batch and m.position > :after and m.position <= :last
                order by m.position, m.replaces is not null, m.document_id
                """.formatted(FATE, Chips.STATE, MEMBERS, JOINS))
                .param("batch", batch)
                .param("after", after)
                .param("last", (long) after + count)
                .query(Row.as(Fates::read))
                .list();
    }

    /** Replacements included, so that all but the remade ones add up to the size of the batch. No fate is left out. */
    public Map<Fate, Integer> count(UUID batch) {
        var counts = new EnumMap<Fate, Integer>(Fate.class);
        Arrays.stream(Fate.values()).forEach(fate -> counts.put(fate, 0));
        query("select %s, count(*) as documents from %s m %s where m.batch_id = :batch group by 1"
                        .formatted(FATE, MEMBERS, JOINS))
                .param("batch", batch)
                .query(Row.as(row -> Map.entry(row.word("fate", Fate.class), row.integer("documents"))))
                .list()
                .forEach(entry -> counts.put(entry.getKey(), entry.getValue()));
        return counts;
    }

    /** Of a registered document, in a batch or not. */
    public Fate of(UUID document) {
        return query("""
                select %s from (
                    select d.id as document_id, p.batch_id
                    from documents d left join batch_documents p on p.document_id = d.id where d.id = :document) m %s
                """.formatted(FATE, JOINS))
                .param("document", document)
                .query(Row.as(row -> row.word("fate", Fate.class)))
                .single();
    }

    private JdbcClient.StatementSpec query(String text) {
        return sql.sql(text).param("halted", signers.halted().toArray(UUID[]::new));
    }

    private static Entry read(Row row) {
        return new Entry(
                row.integer("position"),
                row.id("document_id"),
                row.orNull("number", row::text),
                row.text("code"),
                row.word("fate", Fate.class),
                row.integer("lost"),
                row.orNull("replaces", row::id),
                row.orNull("replacement_id", row::id));
    }

    /** Whether a document of the batch may exist twice, which a person has yet to settle. */
    public boolean isDisputed(UUID batch) {
        return sql.sql(
                        "select exists (select from chips c join encodings e using (document_id) where c.disputed and e.batch_id = ?)")
                .param(batch)
                .query(Boolean.class)
                .single();
    }
}
