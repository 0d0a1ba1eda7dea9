package org.chancery.service.pkd.ldap;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.chancery.icao.ldif.internal.PkdEntry;
import org.chancery.icao.ldif.internal.PkdLayout;
import org.chancery.keys.Digest;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** For each directory: the changes that wait for it, and what it will hold once it has taken them all. */
@Component
final class ChangeQueue {
    private static final int CHUNK = 200;

    private final JdbcClient sql;
    private final Transactions transactions;
    private final Clock clock;

    ChangeQueue(JdbcClient sql, Transactions transactions, Clock clock) {
        this.sql = sql;
        this.transactions = transactions;
        this.clock = clock;
    }

    record Backlog(
            int waiting,
            int refused,
            @Nullable Instant since,
            @Nullable String refusal) {}

    /** Queues what it takes for the directory to hold these entries, and none that it was given before and are now gone. */
    void fill(UUID directory, Stream<PkdEntry> wanted) {
        Map<UUID, UUID> known = new HashMap<>();
        sql.sql("select name, content from directory_entries where directory_id = ?")
                .param(directory)
                .query(row -> {
                    known.put(row.getObject("name", UUID.class), row.getObject("content", UUID.class));
                });
        wanted.filter(entry -> !contentOf(entry).equals(known.remove(PkdLayout.identity(entry.dn()))))
                .gather(Gatherers.windowFixed(CHUNK))
                .forEach(chunk -> transactions.run(() -> chunk.forEach(entry -> put(directory, entry))));
        known.keySet().stream()
                .gather(Gatherers.windowFixed(CHUNK))
                .forEach(chunk -> transactions.run(() -> chunk.forEach(name -> delete(directory, name))));
    }

    /** From now on nothing is taken to have arrived. */
    void doubt(UUID directory) {
        sql.sql("update directory_entries set content = ? where directory_id = ?")
                .params(new UUID(0, 0), directory)
                .update();
    }

    List<Change> next(UUID directory) {
        return sql.sql(
                        "select * from directory_changes where directory_id = ? and refusal is null order by position limit ?")
                .params(directory, CHUNK)
                .query(Row.as(row -> new Change(row.number("position"), row.text("dn"), row.orNull("ldif", row::text))))
                .list();
    }

    void done(Change change) {
        sql.sql("delete from directory_changes where position = ?")
                .param(change.position())
                .update();
    }

    void setAside(Change change, String refusal) {
        sql.sql("update directory_changes set refusal = ? where position = ?")
                .params(refusal, change.position())
                .update();
    }

    Backlog backlog(UUID directory) {
        return sql.sql("""
                select count(*) - count(refusal) as waiting, count(refusal) as refused,
                    min(queued_at) filter (where refusal is null) as since, min(refusal) as refusal
                from directory_changes where directory_id = ?
                """)
                .param(directory)
                .query(Row.as(row -> new Backlog(
                        row.integer("waiting"),
                        row.integer("refused"),
                        row.orNull("since", row::instant),
                        row.orNull("refusal", row::text))))
                .single();
    }

    private void put(UUID directory, PkdEntry entry) {
        UUID name = PkdLayout.identity(entry.dn());
        sql.sql("""
                insert into directory_entries (directory_id, name, dn, container, content) values (?, ?, ?, ?, ?)
                on conflict (directory_id, name) do update set dn = excluded.dn, content = excluded.content
                """)
                .params(directory, name, entry.dn(), entry.container(), contentOf(entry))
                .update();
        append(directory, name, entry.dn(), entry.ldif());
    }

    /** A container stays, since others may have put entries into it. */
    private void delete(UUID directory, UUID name) {
        sql.sql("delete from directory_entries where directory_id = ? and name = ? and not container returning dn")
                .params(directory, name)
                .query(String.class)
                .optional()
                .ifPresent(dn -> append(directory, name, dn, null));
    }

    private void append(UUID directory, UUID name, String dn, @Nullable String ldif) {
        sql.sql("delete from directory_changes where directory_id = ? and name = ? and refusal is not null")
                .params(directory, name)
                .update();
        sql.sql("insert into directory_changes (directory_id, name, dn, queued_at, ldif) values (?, ?, ?, ?, ?)")
                .params(directory, name, dn, Sql.time(clock.instant()))
                .param(ldif)
                .update();
    }

    private static UUID contentOf(PkdEntry entry) {
        var hash = ByteBuffer.wrap(Digest.SHA_256.hash(entry.ldif().getBytes(US_ASCII)));
        return new UUID(hash.getLong(), hash.getLong());
    }
}
