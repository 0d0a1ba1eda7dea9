package org.chancery.service.signer;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.keys.verification.Verdict;
import org.chancery.keys.verification.VerifyingKey;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.installation.Line;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The CSCA certificates that this signer works under, and each line's latest CRL. Its agents check against them. */
@Component
public final class Anchors {
    private final JdbcClient sql;

    Anchors(JdbcClient sql) {
        this.sql = sql;
    }

    /** Self-signed CSCA certificates, and each line's latest CRL. */
    public record Trust(List<byte[]> anchors, List<byte[]> crls) {}

    record Anchor(Line line, Certificate root) {}

    public Trust trust() {
        return new Trust(
                sql.sql("select encoded from signer_anchors order by fingerprint")
                        .query(Row.as(row -> row.bytes("encoded")))
                        .list(),
                sql.sql("select encoded from signer_crls order by line")
                        .query(Row.as(row -> row.bytes("encoded")))
                        .list());
    }

    /** The anchor under whose key this signature holds. */
    Optional<Anchor> thatSigned(Function<VerifyingKey, Verdict> signature) {
        return sql
                .sql("select * from signer_anchors")
                .query(Row.as(row -> new Anchor(row.word("line", Line.class), Certificate.read(row.bytes("encoded")))))
                .list()
                .stream()
                .filter(anchor -> signature.apply(anchor.root().key()).isValid())
                .findFirst();
    }

    Optional<Crl> crl(Line line) {
        return sql.sql("select encoded from signer_crls where line = ?")
                .param(line.toString())
                .query(Row.as(row -> Crl.read(row.bytes("encoded"))))
                .optional();
    }

    void add(Anchor anchor) {
        Certificate root = anchor.root();
        sql.sql(
                        "insert into signer_anchors (fingerprint, line, serial, encoded) values (?, ?, ?, ?) on conflict do nothing")
                .params(
                        root.fingerprint(),
                        anchor.line().toString(),
                        root.serial().toString(16),
                        root.encoded())
                .update();
    }

    /** Whether it was newer than the one held. */
    boolean keepIfNewer(Line line, Crl crl) {
        return sql.sql("""
                insert into signer_crls (line, this_update, number, encoded) values (?, ?, ?, ?)
                on conflict (line) do update set this_update = excluded.this_update, number = excluded.number, encoded = excluded.encoded
                where (signer_crls.this_update, signer_crls.number) < (excluded.this_update, excluded.number)
                """)
                        .params(
                                line.toString(),
                                Sql.time(crl.thisUpdate()),
                                new BigDecimal(crl.number().orElse(BigInteger.ZERO)),
                                crl.encoded())
                        .update()
                == 1;
    }
}
