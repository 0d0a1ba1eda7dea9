package org.chancery.bench.console;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.chancery.service.postgres.EmbeddedPostgres;

/**
 * Writes the rows that signing and encoding would have left, by SQL. Their signatures, hashes and links of the audit chain
 * are filler, since no list reads them.
 */
final class Filler {
    static final int BATCH = 10_000;
    static final int DAYS = 29;
    static final String AGENT = "specimen-line";

    private static final int AT_ONCE = 2;

    /** Without foreign keys the tables can fill side by side, and without triggers the tallies are written once. */
    private static final String LOOSEN = """
            select pg_advisory_xact_lock(hashtext('audit_chain'));
            create table loosened as
            select conrelid::regclass::text as holder, conname, pg_get_constraintdef(oid) as definition
            from pg_constraint where contype = 'f' and conrelid::regclass::text in
                ('audit_chain', 'documents', 'security_objects', 'chips', 'encodings', 'batch_documents');
            do $$ declare key record; begin
                for key in select * from loosened loop
                    execute format('alter table %s drop constraint %I', key.holder, key.conname);
                end loop;
            end $$;
            alter table audit_records disable trigger await_sealing;
            alter table security_objects disable trigger tally_signing
            """;

    private static final String TIGHTEN = """
            select pg_advisory_xact_lock(hashtext('audit_chain'));
            do $$ declare key record; begin
                for key in select * from loosened loop
                    execute format('alter table %s add constraint %I %s not valid', key.holder, key.conname, key.definition);
                end loop;
            end $$;
            alter table audit_records enable trigger await_sealing;
            alter table security_objects enable trigger tally_signing
            """;

    private static final List<String> TABLES = List.of("""
            select pg_advisory_xact_lock(hashtext('audit_chain'));
            with recorded as (
                insert into audit_records (at, actor, action, subject, details)
                select at, 'token:line', action, subject::text, details from specimens, lateral (values
                    ('batch.received', batch, '{"format":"csv"}', position = 1),
                    ('chip.begun', id, '{"document":"' || id || '","encoder":"encoder-1"}', true),
                    ('chip.encoded', id, '{"document":"' || id || '"}', true)) as act (action, subject, details, done)
                where done returning id)
            insert into audit_chain (sequence, record_id, hash)
            select (select coalesce(max(sequence), 0) from audit_chain) + row_number() over (), id, decode(repeat('00', 32), 'hex')
            from recorded
            """, """
            insert into documents (id, facility_id, code, number, expiry, digest, hashes, identity, lds_version, unicode_version, mode)
            select id, facility, 'PP', 'S' || lpad(n::text, 8, '0'), at::date + 3650, 'SHA-256', decode(repeat('00', 99), 'hex'),
                uuid_send(id) || uuid_send(id), '0108', '040000', 'classical'
            from specimens
            """, """
            insert into security_objects (document_id, signer_id, signed_at, frame_id, sha256, filling)
            select id, signer, at, signer, uuid_send(id) || uuid_send(id), decode(repeat('00', 200), 'hex') from specimens
            """, """
            insert into chips (id, document_id, fence, agent, agent_id, encoder, state, begun_at, due_by)
            select id, id, 1, 'specimen-line', agent, 'encoder-' || n % 4 + 1, case when spoiled then 'spoiled' else 'encoded' end, at, at
            from specimens;
            insert into chip_tallies (agent_id, encoder, state, chips, merged)
            select agent_id, encoder, state, count(*), true from chips where state = 'encoded' group by 1, 2, 3
            """, """
            insert into encodings (document_id, signer_ids, batch_id, facility_id, state, fence)
            select id, array[signer], batch, facility, case when spoiled then 'taken' else 'encoded' end, 1 from specimens
            """, """
            insert into batch_documents (batch_id, position, document_id) select batch, position, id from specimens
            """, """
            insert into signing_tallies (day, signer_id, batch_id, code, mode, expiry, documents, merged)
            select at::date, signer, batch, 'PP', 'classical', at::date + 3650, count(*), true from specimens group by 1, 2, 3, 6;
            insert into batches (id, facility_id, kind, chip, access, documents, signed, content_digest, received_at, signed_at)
            select batch_id, (select id from facilities), 'holders', 'generic', 'pace', sum(documents), sum(documents),
                sha256(uuid_send(batch_id)), min(day), max(day)
            from signing_tallies group by batch_id
            """);

    private final EmbeddedPostgres postgres;
    private final int documents;

    Filler(EmbeddedPostgres postgres, int documents) {
        this.postgres = postgres;
        this.documents = documents;
    }

    static UUID batch(int number) {
        return UUID.fromString("00000000-0000-7000-9000-%012x".formatted(number));
    }

    static String number(int document) {
        return String.format(Locale.ROOT, "S%08d", document);
    }

    void fill() {
        run(
                "insert into agents (id, facility_id, journal, name, enrolled_at, stopped) select id, id, id, '%s', now(), true from facilities"
                        .formatted(AGENT));
        run(specimens());
        run(LOOSEN);
        try (ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE)) {
            TABLES.stream()
                    .map(table -> CompletableFuture.runAsync(() -> run(table), threads))
                    .toList()
                    .forEach(CompletableFuture::join);
        }
        run(TIGHTEN);
    }

    /** As autovacuum would have done over the month. */
    void vacuum() {
        run("vacuum analyze");
    }

    /** One row for each document, the same for every table. The signers follow one another, and one chip in 1,000 is spoiled. */
    private String specimens() {
        return String.format(
                Locale.ROOT, """
            create view specimens as
            select n, ('00000000-0000-7000-8000-' || lpad(to_hex(n), 12, '0'))::uuid as id,
                ('00000000-0000-7000-9000-' || lpad(to_hex(n / %2$d), 12, '0'))::uuid as batch,
                n %% %2$d + 1 as position, n %% 1000 = 0 as spoiled,
                (select id from facilities) as facility, (select id from agents) as agent,
                (array(select id from document_signers order by id))[1 + n * (select count(*) from document_signers) / %1$d] as signer,
                timestamptz '%4$s' - (%1$d - n) * (interval '%3$d days' / %1$d) as at
            from generate_series(0, %1$d - 1) as n
            """, documents, BATCH, DAYS, Instant.now().minus(Duration.ofHours(1)));
    }

    private void run(String sql) {
        try (Connection connection =
                        DriverManager.getConnection(postgres.jdbcUrl(), postgres.user(), postgres.password());
                Statement statement = connection.createStatement()) {
            statement.execute("set time zone 'UTC'");
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IllegalStateException("Cannot fill the benchmark's tables: " + e.getMessage(), e);
        }
    }
}
