package org.chancery.service.pkd;

import java.time.Instant;
import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.signing.Verified;
import org.chancery.keys.Digest;
import org.chancery.service.api.Json;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.installation.Line;
import org.chancery.service.store.OwnObjects;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The master lists and deviation lists that this PKD has signed. */
@Component
public final class SignedLists {
    private static final String SELECT =
            "select id, kind, edition, signer_id, signed_at, entries, fingerprint from signed_lists ";

    private final JdbcClient sql;
    private final OwnObjects store;

    SignedLists(JdbcClient sql, OwnObjects store) {
        this.sql = sql;
        this.store = store;
    }

    /** The entries are certificates or deviations. The fingerprint is the file's SHA-256. */
    public record SignedList(
            UUID id, ListKind kind, Edition edition, UUID signer, Instant signedAt, int entries, String fingerprint) {}

    /** A list to store. */
    record Signed(ListSigner signer, Edition edition, Instant signedAt, int entries, byte[] encoded) {
        static Signed masterList(Verified<MasterList> list, ListSigner signer, Edition edition, Instant at) {
            return new Signed(
                    signer,
                    edition,
                    at,
                    list.value().certificates().size(),
                    list.value().encoded());
        }

        static Signed deviationList(Verified<DeviationList> list, ListSigner signer, Instant at) {
            Edition edition = signer.line() == Line.CLASSICAL ? Edition.CONFORMANT : Edition.COMPLETE;
            return new Signed(
                    signer,
                    edition,
                    at,
                    list.value().deviations().size(),
                    list.value().encoded());
        }
    }

    /** What an edition's URL gives. A deviation list holds no certificates, so a newer conformant one is complete too. */
    public Optional<SignedList> latest(ListKind kind, Edition edition) {
        boolean either = kind == ListKind.DEVIATION_LIST && edition == Edition.COMPLETE;
        return sql.sql(SELECT + "where kind = ? and (edition = ? or ?) order by id desc limit 1")
                .params(kind.toString(), edition.toString(), either)
                .query(Row.as(SignedLists::read))
                .optional();
    }

    public Page<SignedList> page(Paging paging) {
        var lists = sql.sql(SELECT + "where id > ? order by id limit ?")
                .params(paging.afterId(), paging.fetch())
                .query(Row.as(SignedLists::read))
                .list();
        return paging.page(lists, SignedList::id);
    }

    public Page<SignedList> newest(ListKind kind, Paging paging) {
        var lists = sql.sql(SELECT + "where kind = ? and id < ? order by id desc limit ?")
                .params(kind.toString(), paging.beforeId(), paging.fetch())
                .query(Row.as(SignedLists::read))
                .list();
        return paging.page(lists, SignedList::id);
    }

    public byte[] encoded(UUID id) {
        return sql.sql("select encoded from signed_lists where id = ?")
                .param(id)
                .query(Row.as(row -> row.bytes("encoded")))
                .optional()
                .orElseThrow(() -> Problem.notFound("list", id));
    }

    /** The content of the ceremony that made it. */
    <T> T plan(SignedList list, Class<T> type) {
        String plan = sql.sql("select plan from signed_lists where id = ?")
                .param(list.id())
                .query(String.class)
                .single();
        return Json.MAPPER.readValue(plan, type);
    }

    /** Until the transaction ends, no other stores a list. */
    void lock() {
        sql.sql("select pg_advisory_xact_lock(hashtext('signed_lists'))")
                .query()
                .listOfRows();
    }

    /** Stores it, records it, and hands it to the store, from where it is published. */
    UUID insert(Signed list, Object plan, Approved approved) {
        UUID id = Ids.next();
        ListKind kind = list.signer().kind();
        String fingerprint = HexFormat.of().formatHex(Digest.SHA_256.hash(list.encoded()));
        sql.sql("""
                insert into signed_lists (id, kind, edition, signer_id, signed_at, entries, fingerprint, encoded, plan, ceremony_id)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                """)
                .params(
                        id,
                        kind.toString(),
                        list.edition().toString(),
                        list.signer().id(),
                        Sql.time(list.signedAt()))
                .params(
                        list.entries(),
                        fingerprint,
                        list.encoded(),
                        Json.MAPPER.writeValueAsString(plan),
                        approved.ceremony())
                .update();
        store.addList(list.edition().line(), list.encoded());
        approved.record(
                kind + ".signed", id, "The " + list.edition() + " " + kind.words() + ", SHA-256 " + fingerprint);
        return id;
    }

    private static SignedList read(Row row) {
        return new SignedList(
                row.id("id"),
                row.word("kind", ListKind.class),
                row.word("edition", Edition.class),
                row.id("signer_id"),
                row.instant("signed_at"),
                row.integer("entries"),
                row.text("fingerprint"));
    }
}
