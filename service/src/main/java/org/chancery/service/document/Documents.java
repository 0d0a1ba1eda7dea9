package org.chancery.service.document;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.chancery.service.access.Facility;
import org.chancery.service.database.Row;
import org.chancery.service.database.Transactions;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The register of documents. Its unique keys are what keeps a document from being issued twice. */
@Component
public final class Documents {
    private final JdbcClient sql;

    Documents(JdbcClient sql) {
        this.sql = sql;
    }

    record Registered(Document document, UUID facility, boolean replaced, boolean cancelled) {}

    /** Registers the documents that are not known yet, and returns their ids. */
    public Set<UUID> insertNew(Facility facility, List<Document> documents) {
        Transactions.requireOne();
        return sql.sql("""
                insert into documents (facility_id, id, number, code, expiry, digest, hashes, identity, lds_version, unicode_version, mode)
                select ?, * from unnest(?::uuid[], ?::text[], ?::text[], ?::date[], ?::text[], ?::bytea[], ?::bytea[],
                  ?::text[], ?::text[], ?::text[])
                on conflict do nothing returning id
                """)
                .param(facility.id())
                .param(documents.stream().map(Document::id).toArray(UUID[]::new))
                .param(texts(documents, Document::number))
                .param(texts(documents, Document::code))
                .param(texts(documents, Document::expiry))
                .param(texts(documents, document -> document.hashes().digest()))
                .param(documents.stream()
                        .map(document -> document.hashes().packed())
                        .toArray(byte[][]::new))
                .param(documents.stream()
                        .map(document -> document.hashes().identity())
                        .toArray(byte[][]::new))
                .param(texts(documents, document -> document.lds().lds()))
                .param(texts(documents, document -> document.lds().unicode()))
                .param(texts(documents, Document::mode))
                .query(Row.as(row -> row.id("id")))
                .set();
    }

    /** What a document with a number is known by. */
    public record Numbered(String code, String number) {}

    /** Those of these that are in the register. */
    public Set<Numbered> issuedAmong(List<Numbered> wanted) {
        if (wanted.isEmpty()) {
            return Set.of();
        }
        return sql.sql("select code, number from unnest(?::text[], ?::text[]) as wanted (code, number)"
                        + " join documents using (code, number)")
                .param(wanted.stream().map(Numbered::code).toArray(String[]::new))
                .param(wanted.stream().map(Numbered::number).toArray(String[]::new))
                .query(Row.as(row -> new Numbered(row.text("code"), row.text("number"))))
                .set();
    }

    /** Those of these documents that have no EF.SOD yet, in the order given. */
    public List<Document> unsigned(List<UUID> ids) {
        return sql.sql("""
                select d.* from unnest(?::uuid[]) with ordinality as wanted (id, place) join documents d using (id)
                where not exists (select from security_objects s where s.document_id = d.id) order by wanted.place
                """)
                .param(ids.toArray(UUID[]::new))
                .query(Row.as(Document::read))
                .list();
    }

    /** Whether its number or its hashes are registered, at any facility. */
    public boolean knows(Document document) {
        return sql.sql("select exists (select from documents where identity = ? or (code = ? and number = ?))")
                .params(document.hashes().identity(), document.code())
                .param(document.number())
                .query(Boolean.class)
                .single();
    }

    /** The registered documents that have this one's number or its hashes, the latest edition first. */
    List<Registered> like(Document document) {
        return sql.sql("""
                select d.*, exists (select from documents later where later.replaces = d.id) as replaced,
                    exists (select from batch_documents p join batches b on b.id = p.batch_id
                        where p.document_id = d.id and b.control = 'cancelled') as cancelled
                from documents d where identity = ? or (code = ? and number = ?) order by edition desc
                """)
                .params(document.hashes().identity(), document.code())
                .param(document.number())
                .query(Row.as(row -> new Registered(
                        Document.read(row), row.id("facility_id"), row.flag("replaced"), row.flag("cancelled"))))
                .list();
    }

    private static String[] texts(List<Document> documents, Function<Document, @Nullable Object> column) {
        return documents.stream()
                .map(document -> Objects.toString(column.apply(document), null))
                .toArray(String[]::new);
    }
}
