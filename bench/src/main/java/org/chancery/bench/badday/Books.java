package org.chancery.bench.badday;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * The database at one moment, read with plain SQL and none of the service's code.
 *
 * @param batches how many documents each holds
 * @param unchained the audit records that are neither in the chain nor waiting for it
 * @param audited how many signed documents the audit records account for
 */
record Books(
        List<Stored> documents,
        Map<UUID, Integer> batches,
        List<Signer> signers,
        List<Link> chain,
        long unchained,
        long audited) {
    /** A signed document. The hash is of its EF.SOD, in hex. */
    record Stored(String number, String sha256, UUID signer, Instant signedAt) {}

    /** A certified Document Signer. The key is its {@code CKA_ID}, in hex. */
    record Signer(UUID id, String key, long limit, Instant from, Instant until, byte[] certificate) {}

    /** A place in the audit chain: the fields that docs/audit.md names, and the hash that is stored for them. */
    record Link(List<String> fields, byte[] hash) {}

    private interface Reader<T> {
        T read(ResultSet row) throws SQLException;
    }

    static Books read(Connection database) throws SQLException {
        database.setAutoCommit(false);
        database.setReadOnly(true);
        database.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
        return new Books(
                documents(database),
                batches(database),
                signers(database),
                chain(database),
                unchained(database),
                audited(database));
    }

    static long lastRecord(Connection database) throws SQLException {
        return number(database, "select max(id) from audit_records");
    }

    static boolean isSealedUpTo(Connection database, long record) throws SQLException {
        return number(database, "select count(*) from audit_waiting where record_id <= " + record) == 0;
    }

    private static List<Stored> documents(Connection database) throws SQLException {
        return rows(
                database,
                "select number, encode(sha256, 'hex'), signer_id, signed_at from documents join security_objects on document_id = id",
                row -> new Stored(row.getString(1), row.getString(2), row.getObject(3, UUID.class), time(row, 4)));
    }

    private static Map<UUID, Integer> batches(Connection database) throws SQLException {
        return rows(
                        database,
                        "select id, (select count(*) from batch_documents where batch_id = id) from batches",
                        row -> Map.entry(row.getObject(1, UUID.class), row.getInt(2)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    private static List<Signer> signers(Connection database) throws SQLException {
        return rows(
                database,
                """
       select d.id, handle, signature_limit, signs_from, signs_until, certificate
       from document_signers d join vault_keys k on k.id = key_id where certificate is not null
       """,
                row -> new Signer(
                        row.getObject(1, UUID.class),
                        row.getString(2),
                        row.getLong(3),
                        time(row, 4),
                        time(row, 5),
                        row.getBytes(6)));
    }

    private static List<Link> chain(Connection database) throws SQLException {
        return rows(
                database,
                """
       select sequence, id, at, actor, action, subject, details, hash
       from audit_chain join audit_records on id = record_id order by sequence
       """,
                row -> new Link(
                        List.of(
                                row.getString(1),
                                row.getString(2),
                                time(row, 3).toString(),
                                row.getString(4),
                                row.getString(5),
                                row.getString(6),
                                row.getString(7)),
                        row.getBytes(8)));
    }

    private static long unchained(Connection database) throws SQLException {
        return number(database, """
       select count(*) from (select id from audit_records
           except select record_id from audit_chain except select record_id from audit_waiting) lost
       """);
    }

    private static long audited(Connection database) throws SQLException {
        return number(database, """
       select sum(case action when 'document.signed' then 1 else (details::json ->> 'documents')::int end)
       from audit_records where action in ('document.signed', 'batch.chunk-signed')
       """);
    }

    private static Instant time(ResultSet row, int column) throws SQLException {
        return row.getObject(column, OffsetDateTime.class).toInstant();
    }

    private static long number(Connection database, String query) throws SQLException {
        return rows(database, query, row -> row.getLong(1)).getFirst();
    }

    private static <T> List<T> rows(Connection database, String query, Reader<T> reader) throws SQLException {
        var rows = new ArrayList<T>();
        try (Statement statement = database.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            while (row.next()) {
                rows.add(reader.read(row));
            }
        }
        return rows;
    }
}
