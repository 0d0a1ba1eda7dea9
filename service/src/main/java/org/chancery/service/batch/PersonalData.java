package org.chancery.service.batch;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.service.database.Row;
import org.chancery.service.database.Transactions;
import org.chancery.service.vault.Keys;
import org.jspecify.annotations.Nullable;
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

    private record Stored(
            UUID document, UUID batch, byte[] sealedKey, byte[] encrypted, ChipAccess access, ChipCapacity chip) {}

    /**
     * All that is needed to make a document's chip but its security objects.
     *
     * @param files by their names in a document folder
     * @param chip what its batch was checked against
     */
    public record Held(Map<String, byte[]> files, @Nullable String can, ChipAccess access, ChipCapacity chip) {
        @Override
        public String toString() {
            return "Held[withheld]";
        }
    }

    /** For those of the documents whose data is still held. Asks the vault. */
    public Map<UUID, Held> held(List<UUID> documents) {
        var batchKeys = new HashMap<UUID, BatchKey>();
        var held = new HashMap<UUID, Held>();
        for (Stored record : stored(documents)) {
            BatchKey key = batchKeys.computeIfAbsent(
                    record.batch(), batch -> BatchKey.open(batch, record.sealedKey(), keys.personalDataKey()));
            BatchKey.Contents contents = key.decrypt(record.document(), record.encrypted());
            held.put(
                    record.document(),
                    new Held(contents.files().byName(), contents.can().orElse(null), record.access(), record.chip()));
        }
        return held;
    }

    /** The files alone. */
    public Map<UUID, Map<String, byte[]>> files(List<UUID> documents) {
        var files = new HashMap<UUID, Map<String, byte[]>>();
        held(documents).forEach((document, held) -> files.put(document, held.files()));
        return files;
    }

    /** A document's data as its replacement is to have it. */
    public static final class Revision {
        private final BatchKey key;
        private final BatchKey.Contents contents;

        private Revision(BatchKey key, BatchKey.Contents contents) {
            this.key = key;
            this.contents = contents;
        }

        public DocumentFiles files() {
            return contents.files();
        }

        /** For a booklet that has a CAN of its own printed in it. */
        public Revision withCan(String can) {
            return new Revision(key, new BatchKey.Contents(contents.files(), Optional.of(can)));
        }
    }

    /** Empty if the data is no longer held. Asks the vault. */
    public Optional<Revision> revise(UUID document, UnaryOperator<DocumentFiles> change) {
        return stored(List.of(document)).stream().findFirst().map(record -> {
            BatchKey key = BatchKey.open(record.batch(), record.sealedKey(), keys.personalDataKey());
            BatchKey.Contents before = key.decrypt(document, record.encrypted());
            return new Revision(key, new BatchKey.Contents(change.apply(before.files()), before.can()));
        });
    }

    /** Moves a document's data to its replacement. */
    public void replace(UUID document, UUID replacement, Revision revision) {
        purge(document);
        sql.sql("insert into personal_data (batch_id, document_id, encrypted) values (?, ?, ?)")
                .params(revision.key.batch(), replacement, revision.key.encrypt(replacement, revision.contents))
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
                select p.*, k.sealed, b.access, b.chip
                from personal_data p join batch_keys k using (batch_id) join batches b on b.id = p.batch_id
                where p.document_id = any (?::uuid[])
                """)
                .param(documents.toArray(UUID[]::new))
                .query(Row.as(row -> new Stored(
                        row.id("document_id"),
                        row.id("batch_id"),
                        row.bytes("sealed"),
                        row.bytes("encrypted"),
                        row.word("access", ChipAccess.class),
                        ChipCapacity.parse(row.text("chip")))))
                .list();
    }

    boolean holdsKeyOf(UUID batch) {
        return sql.sql("select exists (select from batch_keys where batch_id = ?)")
                .param(batch)
                .query(Boolean.class)
                .single();
    }

    /** Asks the vault. */
    public BatchKey newKey(UUID batch) {
        return BatchKey.generate(batch, keys.personalDataKey());
    }

    public void keep(BatchKey key) {
        sql.sql("insert into batch_keys (batch_id, sealed) values (?, ?)")
                .params(key.batch(), key.sealed())
                .update();
    }

    public void insert(BatchKey key, Map<UUID, BatchKey.Contents> byDocument) {
        var records = List.copyOf(byDocument.entrySet());
        sql.sql(
                        "insert into personal_data (batch_id, document_id, encrypted) select ?, * from unnest(?::uuid[], ?::bytea[])")
                .param(key.batch())
                .param(records.stream().map(Map.Entry::getKey).toArray(UUID[]::new))
                .param(records.stream()
                        .map(record -> key.encrypt(record.getKey(), record.getValue()))
                        .toArray(byte[][]::new))
                .update();
    }
}
