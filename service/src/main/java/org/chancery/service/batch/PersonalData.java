package org.chancery.service.batch;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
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
        List<Stored> records = sql.sql("""
                select p.*, k.sealed from personal_data p join batch_keys k using (batch_id)
                where p.document_id = any (?::uuid[])
                """)
                .param(documents.toArray(UUID[]::new))
                .query(Row.as(row -> new Stored(
                        row.id("document_id"), row.id("batch_id"), row.bytes("sealed"), row.bytes("encrypted"))))
                .list();
        var batchKeys = new HashMap<UUID, BatchKey>();
        var files = new HashMap<UUID, Map<String, byte[]>>();
        for (Stored record : records) {
            BatchKey key = batchKeys.computeIfAbsent(
                    record.batch(), batch -> BatchKey.open(batch, record.sealedKey(), keys.personalDataKey()));
            files.put(
                    record.document(),
                    key.decrypt(record.document(), record.encrypted()).byName());
        }
        return files;
    }

    /** For a document whose job is done. */
    public void purge(UUID document) {
        Transactions.requireOne();
        sql.sql("delete from personal_data where document_id = ?")
                .param(document)
                .update();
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
