package org.chancery.service.batch;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored batches, and which documents each holds. */
@Component
public final class Batches {
    private static final String SELECT =
            "select b.*, " + Facility.COLUMNS + " from batches b join facilities f on f.id = b.facility_id ";

    private final JdbcClient sql;
    private final Clock clock;

    Batches(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    /** Another facility's batch is answered as if it did not exist. */
    public Batch get(UUID id, Caller caller) {
        return find(id).filter(batch -> caller.sees(batch.facility())).orElseThrow(() -> Problem.notFound("batch", id));
    }

    public Page<Batch> page(Paging paging, Caller caller) {
        var batches = sql.sql(
                        SELECT + "where b.id > ? and b.facility_id = coalesce(?, b.facility_id) order by b.id limit ?")
                .param(paging.afterId())
                .param(caller.onlyFacility())
                .param(paging.fetch())
                .query(Row.as(Batches::read))
                .list();
        return paging.page(batches, Batch::id);
    }

    public Page<Batch> newest(Paging paging) {
        var batches = sql.sql(SELECT + "where b.id < ? order by b.id desc limit ?")
                .params(paging.beforeId(), paging.fetch())
                .query(Row.as(Batches::read))
                .list();
        return paging.page(batches, Batch::id);
    }

    /** For the service's own work. A route asks {@link #get}. */
    public Optional<Batch> find(UUID id) {
        return sql.sql(SELECT + "where b.id = ?")
                .param(id)
                .query(Row.as(Batches::read))
                .optional();
    }

    /** The ids of up to {@code count} documents, in the batch's order, after the first {@code offset}. */
    List<UUID> documents(UUID batch, int offset, int count) {
        return sql.sql(
                        "select document_id from batch_documents where batch_id = ? and position > ? order by position limit ?")
                .params(batch, offset, count)
                .query(Row.as(row -> row.id("document_id")))
                .list();
    }

    /** Its size and digest follow with {@link #close}, in the same transaction. */
    public void open(UUID id, Facility facility, Batch.Kind kind, ChipCapacity chip, ChipAccess access) {
        sql.sql("insert into batches (id, facility_id, kind, chip, access, received_at) values (?, ?, ?, ?, ?, ?)")
                .params(
                        id,
                        facility.id(),
                        kind.toString(),
                        chip.toString(),
                        access.toString(),
                        Sql.time(clock.instant()))
                .update();
    }

    public void append(UUID batch, int offset, List<UUID> documents) {
        sql.sql("""
                insert into batch_documents (batch_id, position, document_id)
                select ?, ? + place, id from unnest(?::uuid[]) with ordinality as added (id, place)
                """).params(batch, offset).param(documents.toArray(UUID[]::new)).update();
    }

    public void close(UUID id, int documents, int skipped, byte[] contentDigest) {
        sql.sql("update batches set documents = ?, skipped = ?, content_digest = ? where id = ?")
                .params(documents, skipped, contentDigest, id)
                .update();
    }

    /** Holds the row until the transaction ends. Rows that refer to it can still be added. */
    Batch lock(UUID id) {
        Transactions.requireOne();
        return sql.sql(SELECT + "where b.id = ? for no key update of b")
                .param(id)
                .query(Row.as(Batches::read))
                .single();
    }

    void control(UUID id, Batch.Control control) {
        sql.sql("update batches set control = ? where id = ?")
                .params(control.toString(), id)
                .update();
    }

    public void prioritize(UUID id, Priority priority) {
        sql.sql("update batches set priority = ? where id = ?")
                .params(priority.rank(), id)
                .update();
    }

    void advance(UUID id, int newlySigned, @Nullable String waitingFor) {
        sql.sql("""
                update batches set signed = signed + :count,
                    waiting_for = case when signed + :count < documents then :waiting end,
                    signed_at = case when signed + :count = documents then coalesce(signed_at, :now) end
                where id = :id
                """)
                .param("count", newlySigned)
                .param("waiting", waitingFor)
                .param("now", Sql.time(clock.instant()))
                .param("id", id)
                .update();
    }

    private static Batch read(Row row) {
        return new Batch(
                row.id("id"),
                Facility.read(row),
                row.word("kind", Batch.Kind.class),
                ChipCapacity.parse(row.text("chip")),
                row.word("access", ChipAccess.class),
                row.integer("documents"),
                row.integer("skipped"),
                row.integer("signed"),
                row.bytes("content_digest"),
                row.word("control", Batch.Control.class),
                Priority.ranked(row.integer("priority")),
                row.orNull("waiting_for", row::text),
                row.instant("received_at"),
                row.orNull("signed_at", row::instant));
    }
}
