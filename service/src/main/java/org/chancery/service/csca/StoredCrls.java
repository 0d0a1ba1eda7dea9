package org.chancery.service.csca;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.x509.Crl;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.exchange.Exchange;
import org.chancery.service.exchange.Message;
import org.chancery.service.installation.Line;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored CRLs, and the revocations that go into them. */
@Component
public final class StoredCrls {
    private final JdbcClient sql;
    private final Exchange exchange;

    StoredCrls(JdbcClient sql, Exchange exchange) {
        this.sql = sql;
        this.exchange = exchange;
    }

    public Optional<IssuedCrl> find(UUID id) {
        return select("where id = ?", id).stream().findFirst();
    }

    public Page<IssuedCrl> page(Paging paging) {
        return paging.page(select("where id > ? order by id limit ?", paging.afterId(), paging.fetch()), IssuedCrl::id);
    }

    public Page<IssuedCrl> newest(Paging paging) {
        return paging.page(
                select("where id < ? order by id desc limit ?", paging.beforeId(), paging.fetch()), IssuedCrl::id);
    }

    public Optional<IssuedCrl> latest(Line line) {
        return select("where line = ? order by number desc limit 1", line.toString()).stream()
                .findFirst();
    }

    /** The highest number that a CRL bore which the database has forgotten, or zero. */
    long passedNumber(Line line) {
        return sql.sql("select number from csca_crl_floors where line = ?")
                .param(line.toString())
                .query(Long.class)
                .optional()
                .orElse(0L);
    }

    void passNumber(Line line, long number) {
        sql.sql("""
                insert into csca_crl_floors as f (line, number) values (?, ?)
                on conflict (line) do update set number = greatest(f.number, excluded.number)
                """).params(line.toString(), number).update();
    }

    /** Stores it and hands it to the PKD and the signers. */
    void publish(IssuedCrl crl) {
        int stored = sql.sql("""
                insert into csca_crls (id, line, number, issuer_id, entries, this_update, next_update, encoded)
                values (?, ?, ?, ?, ?, ?, ?, ?) on conflict do nothing
                """)
                .params(crl.id(), crl.line().toString(), crl.number(), crl.issuer(), crl.entries())
                .params(Sql.time(crl.thisUpdate()), Sql.time(crl.nextUpdate()), crl.encoded())
                .update();
        if (stored == 0) {
            throw Problem.conflict("The " + crl.line() + " line issued another CRL meanwhile.");
        }
        exchange.send(new Message.CrlPublished(crl.line(), crl.number(), crl.encoded()));
    }

    /** Of every generation, and for ever: a document's signer stays revoked after its certificate has expired. */
    List<Crl.Entry> revoked(Line line) {
        return sql.sql("select serial, revoked_at from csca_revocations where line = ?")
                .param(line.toString())
                .query(Row.as(row -> new Crl.Entry(new BigInteger(row.text("serial"), 16), row.instant("revoked_at"))))
                .list();
    }

    void revoke(Line line, Crl.Entry entry, UUID ceremony) {
        sql.sql(
                        "insert into csca_revocations (line, serial, revoked_at, ceremony_id) values (?, ?, ?, ?) on conflict do nothing")
                .params(line.toString(), entry.serial().toString(16), Sql.time(entry.revoked()), ceremony)
                .update();
    }

    private List<IssuedCrl> select(String condition, Object... parameters) {
        return sql.sql("select * from csca_crls " + condition)
                .params(parameters)
                .query(Row.as(StoredCrls::read))
                .list();
    }

    private static IssuedCrl read(Row row) {
        return new IssuedCrl(
                row.id("id"),
                row.word("line", Line.class),
                row.number("number"),
                row.id("issuer_id"),
                row.integer("entries"),
                row.instant("this_update"),
                row.instant("next_update"),
                row.bytes("encoded"));
    }
}
