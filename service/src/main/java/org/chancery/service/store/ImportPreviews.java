package org.chancery.service.store;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.UUID;
import org.chancery.icao.internal.anchoring.Difference;
import org.chancery.service.api.Json;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Files that were tried and wait for a person's word. They wait in the database, so any replica can import them. */
@Component
public final class ImportPreviews {
    private static final Duration KEPT = Duration.ofDays(1);
    private static final int PART_BYTES = 1 << 20;

    private final JdbcClient sql;
    private final Transactions transactions;
    private final Imports imports;
    private final Diffs diffs;
    private final Clock clock;

    ImportPreviews(JdbcClient sql, Transactions transactions, Imports imports, Diffs diffs, Clock clock) {
        this.sql = sql;
        this.transactions = transactions;
        this.imports = imports;
        this.diffs = diffs;
        this.clock = clock;
    }

    /**
     * What an import would do, as the store stood when the file came.
     *
     * @param difference from the trusted CSCA certificates to the file's, if it has any
     */
    public record Preview(
            UUID id, ImportReport report, @Nullable Difference difference) {}

    /** Changes nothing in the store. */
    public Preview offer(Spool file, Actor actor) {
        ImportReport report = imports.take(file, actor, _ -> false);
        Difference difference =
                diffs.toAnyCscas(Diffs.STORE, file, Diffs.USUAL_HORIZON).orElse(null);
        var preview = new Preview(Ids.next(), report, difference);
        transactions.run(() -> {
            sql.sql("delete from store_previews where offered_at <= ?")
                    .param(oldest())
                    .update();
            sql.sql("insert into store_previews (id, offered_at, preview) values (?, ?, ?)")
                    .params(preview.id(), Sql.time(clock.instant()), Json.MAPPER.writeValueAsString(preview))
                    .update();
            keep(preview.id(), file);
        });
        return preview;
    }

    public Preview get(UUID id) {
        return sql.sql("select preview from store_previews where id = ? and offered_at > ?")
                .params(id, oldest())
                .query(String.class)
                .optional()
                .map(json -> Json.MAPPER.readValue(json, Preview.class))
                .orElseThrow(ImportPreviews::gone);
    }

    /** Imports exactly the bytes that were shown. */
    public ImportReport accept(UUID id, Actor actor) throws IOException {
        ImportReport shown = get(id).report();
        try (Spool file = Spool.of(new Parts(id), shown.name())) {
            if (!file.sha256().equals(shown.sha256())) {
                throw gone();
            }
            ImportReport report = imports.take(file, actor, _ -> true);
            discard(id);
            return report;
        }
    }

    public void discard(UUID id) {
        sql.sql("delete from store_previews where id = ?").param(id).update();
    }

    private void keep(UUID id, Spool file) {
        try (InputStream in = file.open()) {
            int place = 0;
            for (byte[] part = in.readNBytes(PART_BYTES); part.length > 0; part = in.readNBytes(PART_BYTES)) {
                sql.sql("insert into store_preview_parts (preview_id, place, content) values (?, ?, ?)")
                        .params(id, place++, part)
                        .update();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private OffsetDateTime oldest() {
        return Sql.time(clock.instant().minus(KEPT));
    }

    private static Problem gone() {
        return new Problem(
                HttpStatus.NOT_FOUND,
                "This file no longer waits: it was imported or discarded, or is more than a day old.");
    }

    /** A waiting file, fetched a part at a time. */
    private final class Parts extends InputStream {
        private final UUID id;
        private ByteArrayInputStream part = new ByteArrayInputStream(new byte[0]);
        private int next;

        Parts(UUID id) {
            this.id = id;
        }

        @Override
        public int read() {
            return current().read();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) {
            return current().read(buffer, offset, length);
        }

        private ByteArrayInputStream current() {
            if (part.available() == 0) {
                sql.sql("select content from store_preview_parts where preview_id = ? and place = ?")
                        .params(id, next++)
                        .query(Row.as(row -> row.bytes("content")))
                        .optional()
                        .ifPresent(content -> part = new ByteArrayInputStream(content));
            }
            return part;
        }
    }
}
