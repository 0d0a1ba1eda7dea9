package org.chancery.service.csca;

import java.math.BigInteger;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.signing.Checked;
import org.chancery.icao.signing.Verified;
import org.chancery.icao.x509.Crl;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.chancery.service.exchange.Exchange;
import org.chancery.service.exchange.Message;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.Keys;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Each line's CRLs (Doc 9303 Part 12, 4.1.5). */
@Component
public final class Crls {
    private static final Duration LONGEST_INTERVAL = Duration.ofDays(90);
    private static final Duration SHORTEST_INTERVAL = Duration.ofDays(2);

    private final JdbcClient sql;
    private final Transactions transactions;
    private final CscaKeys cscaKeys;
    private final Keys keys;
    private final Exchange exchange;
    private final Audit audit;
    private final Clock clock;

    Crls(
            JdbcClient sql,
            Transactions transactions,
            CscaKeys cscaKeys,
            Keys keys,
            Exchange exchange,
            Audit audit,
            Clock clock) {
        this.sql = sql;
        this.transactions = transactions;
        this.cscaKeys = cscaKeys;
        this.keys = keys;
        this.exchange = exchange;
        this.audit = audit;
        this.clock = clock;
    }

    public record IssuedCrl(UUID id, Line line, long number, Instant thisUpdate, Instant nextUpdate, byte[] encoded) {}

    /** Needs no approval: a CRL says only what was decided before. */
    public IssuedCrl issue(UUID id, Line line, Actor actor) {
        CscaKey issuer = cscaKeys.signing(line);
        Instant now = clock.instant().truncatedTo(ChronoUnit.SECONDS);
        Optional<IssuedCrl> last = latest(line);
        last.ifPresent(crl -> requireSpacing(crl, now));
        long number = last.map(crl -> crl.number() + 1).orElse(1L);
        Instant nextUpdate = now.plus(LONGEST_INTERVAL);
        Checked<Crl> checked = issuer.drafts()
                .crl(BigInteger.valueOf(number), now, nextUpdate, List.of())
                .check();
        Verified<Crl> signed = checked.sign(keys.signingKey(issuer.key(), KeyPurpose.CSCA));
        var crl =
                new IssuedCrl(id, line, number, now, nextUpdate, signed.value().encoded());
        transactions.run(() -> store(crl, issuer, actor));
        return crl;
    }

    public Optional<IssuedCrl> find(UUID id) {
        return sql.sql("select * from csca_crls where id = ?")
                .param(id)
                .query(Row.as(Crls::read))
                .optional();
    }

    public Page<IssuedCrl> page(Paging paging) {
        var crls = sql.sql("select * from csca_crls where id > ? order by id limit ?")
                .params(paging.afterId(), paging.fetch())
                .query(Row.as(Crls::read))
                .list();
        return paging.page(crls, IssuedCrl::id);
    }

    private Optional<IssuedCrl> latest(Line line) {
        return sql.sql("select * from csca_crls where line = ? order by number desc limit 1")
                .param(line.toString())
                .query(Row.as(Crls::read))
                .optional();
    }

    private static void requireSpacing(IssuedCrl last, Instant now) {
        Instant earliest = last.thisUpdate().plus(SHORTEST_INTERVAL);
        if (now.isBefore(earliest)) {
            throw Problem.conflict("Doc 9303 allows one CRL in 48 hours. The %s line's next may be issued at %s."
                    .formatted(last.line(), earliest));
        }
    }

    private void store(IssuedCrl crl, CscaKey issuer, Actor actor) {
        int stored = sql.sql("""
                insert into csca_crls (id, line, number, issuer_id, this_update, next_update, encoded)
                values (?, ?, ?, ?, ?, ?, ?) on conflict do nothing
                """)
                .params(crl.id(), crl.line().toString(), crl.number(), issuer.id())
                .params(Sql.time(crl.thisUpdate()), Sql.time(crl.nextUpdate()), crl.encoded())
                .update();
        if (stored == 0) {
            throw Problem.conflict("The " + crl.line() + " line issued another CRL meanwhile.");
        }
        audit.record(actor, "crl.issued", crl.id(), Map.of("line", crl.line(), "number", crl.number()));
        exchange.send(
                ServiceRole.CSCA,
                new Message.CrlPublished(crl.line(), crl.number(), crl.encoded()),
                ServiceRole.SIGNER,
                ServiceRole.PKD);
    }

    private static IssuedCrl read(Row row) {
        return new IssuedCrl(
                row.id("id"),
                row.word("line", Line.class),
                row.number("number"),
                row.instant("this_update"),
                row.instant("next_update"),
                row.bytes("encoded"));
    }
}
