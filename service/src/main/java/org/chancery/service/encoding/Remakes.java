package org.chancery.service.encoding;

import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.batch.Batch;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The record of remakes, which ties each replacement to the place of its document in a batch. */
@Component
public final class Remakes {
    private static final String SELECT = """
            select r.*, old.number, new.number as new_number
            from remakes r join documents old on old.id = r.document_id join documents new on new.id = r.replacement_id
            """;

    private final JdbcClient sql;
    private final Audit audit;
    private final Clock clock;

    Remakes(JdbcClient sql, Audit audit, Clock clock) {
        this.sql = sql;
        this.audit = audit;
        this.clock = clock;
    }

    public Optional<Remake> find(UUID id) {
        return sql.sql(SELECT + "where r.id = ?")
                .param(id)
                .query(Row.as(Remakes::read))
                .optional();
    }

    public Page<Remake> page(Batch batch, Paging paging) {
        var remakes = sql.sql(SELECT + "where r.batch_id = ? and r.id > ? order by r.id limit ?")
                .params(batch.id(), paging.afterId(), paging.fetch())
                .query(Row.as(Remakes::read))
                .list();
        return paging.page(remakes, Remake::id);
    }

    /** The remake that put another document in this one's place. */
    Optional<Remake> replacing(UUID document) {
        return sql.sql(SELECT + "where r.document_id = ? and r.replacement_id <> r.document_id")
                .param(document)
                .query(Row.as(Remakes::read))
                .optional();
    }

    /** By id, or the latest document with that number. Another facility's is answered as if it did not exist. */
    Original original(String name, @Nullable String code, Caller caller) {
        boolean byId = name.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
        List<Original> found = sql.sql("""
                select distinct on (d.code) d.id, d.code, %s, coalesce(p.batch_id, r.batch_id) as batch_id,
                    coalesce(p.position, r.position) as position,
                    exists (select from encodings e where e.document_id = d.id) as written_here,
                    exists (select from security_objects s join document_signers ds on ds.id in (s.signer_id, s.second_signer_id)
                            where s.document_id = d.id and ds.revoked) as revoked
                from documents d join facilities f on f.id = d.facility_id
                    left join batch_documents p on p.document_id = d.id
                    left join remakes r on r.replacement_id = d.id and r.replacement_id <> r.document_id
                where %s = ? and d.code = coalesce(?, d.code) and d.facility_id = coalesce(?, d.facility_id)
                order by d.code, d.edition desc
                """.formatted(Facility.COLUMNS, byId ? "d.id" : "d.number"))
                .param(byId ? UUID.fromString(name) : name.strip().toUpperCase(Locale.ROOT))
                .param(code)
                .param(Chips.facilityOf(caller))
                .query(Row.as(Original::read))
                .list();
        if (found.size() > 1) {
            throw Problem.invalid("documentCode", "is needed, since documents of several codes have this number");
        }
        return found.stream().findFirst().orElseThrow(() -> Problem.notFound("document", name));
    }

    /** Up to so many of a batch's documents that wait for a chip with the signature of a revoked signer. */
    List<UUID> waitingUnderRevokedSigners(UUID batch, int count) {
        return sql.sql("""
                select document_id from encodings
                where batch_id = ? and state = 'waiting' and signer_ids && array(select id from document_signers where revoked)
                order by document_id limit ?
                """)
                .params(batch, count)
                .query(Row.as(row -> row.id("document_id")))
                .list();
    }

    void insert(UUID id, Original original, UUID replacement, @Nullable String reason, Actor actor) {
        sql.sql("""
                insert into remakes (id, document_id, replacement_id, made_at, batch_id, position, reason)
                values (?, ?, ?, ?, ?, ?, ?)
                """)
                .params(id, original.id(), replacement, Sql.time(clock.instant()))
                .param(original.batch())
                .param(original.position())
                .param(reason)
                .update();
        audit.record(actor, "document.remade", original.id(), Map.of("replacement", replacement));
    }

    private static Remake read(Row row) {
        return new Remake(
                row.id("id"),
                row.orNull("batch_id", row::id),
                row.id("document_id"),
                row.orNull("number", row::text),
                row.id("replacement_id"),
                row.orNull("new_number", row::text),
                row.orNull("reason", row::text),
                row.instant("made_at"));
    }
}
