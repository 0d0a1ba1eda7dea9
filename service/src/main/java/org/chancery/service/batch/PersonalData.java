package org.chancery.service.batch;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.service.database.Row;
import org.chancery.service.database.Transactions;
import org.chancery.service.vault.Keys;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The holders' data groups, encrypted under their batch's key, for as long as they are needed. */
@Component
public final class PersonalData {
    private final JdbcClient sql;
    private final Keys keys;

    PersonalData(JdbcClient sql, Keys keys) {
        this.sql = sql;
        this.keys = keys;
    }

    private record Stored(UUID document, UUID batch, byte[] sealedKey, byte[] encrypted) {}

    /** The files of those documents whose data is still held, by their names in a document folder. Asks the vault. */
    public Map<UUID, Map<String, byte[]>> files(List<UUID> documents) {
        var batchKeys = new HashMap<UUID, BatchKey>();
        var files = new HashMap<UUID, Map<String, byte[]>>();
        for (Stored record : stored(documents)) {
            BatchKey key = batchKeys.computeIfAbsent(
                    record.batch(), batch -> BatchKey.open(batch, record.sealedKey(), keys.personalDataKey()));
            files.put(
                    record.document(),
                    key.decrypt(record.document(), record.encrypted()).byName());
        }
        return files;
    }

    /** A document's data as its replacement is to have it. */
    public static final class Revision {
        private final BatchKey key;
        private final DocumentFiles files;

        private Revision(BatchKey key, DocumentFiles files) {
            this.key = key;
            this.files = files;
        }

        public DocumentFiles files() {
            return files;
        }
    }

    /** Empty if the data is no longer held. Asks the vault. */
    public Optional<Revision> revise(UUID document, UnaryOperator<DocumentFiles> change) {
        return stored(List.of(document)).stream().findFirst().map(record -> {
            BatchKey key = BatchKey.open(record.batch(), record.sealedKey(), keys.personalDataKey());
            return new Revision(key, change.apply(key.decrypt(document, record.encrypted())));
        });
    }

    /** Moves a document's data to its replacement. */
    public void replace(UUID document, UUID replacement, Revision revision) {
        purge(document);
        sql.sql("insert into personal_data (batch_id, document_id, encrypted) values (?, ?, ?)")
                .params(revision.key.batch(), replacement, revision.key.encrypt(replacement, revision.files))
                .update();
    }

    /** For a document whose job is done. */
    public void purge(UUID document) {
        Transactions.requireOne();
        sql.sql("delete from personal_data where document_id = ?")
                .param(document)
                .update();
    }

    private List<Stored> stored(List<UUID> documents) {
        return sql.sql("""
                select p.*, k.sealed from personal_data p join batch_keys k using (batch_id)
                where p.document_id = any (?::uuid[])
                """)
                .param(documents.toArray(UUID[]::new))
                .query(Row.as(row -> new Stored(
                        row.id("document_id"), row.id("batch_id"), row.bytes("sealed"), row.bytes("encrypted"))))
                .list();
    }

    boolean holdsKeyOf(UUID batch) {
        return sql.sql("select exists (select from batch_keys where batch_id = ?)")
                .param(batch)
                .query(Boolean.class)
                .single();
    }

    BatchKey newKey(UUID batch) {
        return BatchKey.generate(batch, keys.personalDataKey());
    }

    void keep(BatchKey key) {
        sql.sql("insert into batch_keys (batch_id, sealed) values (?, ?)")
                .params(key.batch(), key.sealed())
                .update();
    }

    void insert(BatchKey key, List<RowReader.Entry> entries) {
        sql.sql(
                        "insert into personal_data (batch_id, document_id, encrypted) select ?, * from unnest(?::uuid[], ?::bytea[])")
                .param(key.batch())
                .param(entries.stream().map(entry -> entry.document().id()).toArray(UUID[]::new))
                .param(entries.stream()
                        .map(entry ->
                                key.encrypt(entry.document().id(), entry.files().orElseThrow()))
                        .toArray(byte[][]::new))
                .update();
    }
}
