package org.chancery.service.pkd;

import java.util.List;
import java.util.Optional;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.exchange.Message;
import org.chancery.service.installation.Line;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The state's own CSCA certificates and CRLs, as the exchange delivered them. */
@Component
public final class Directory {
    private final JdbcClient sql;

    Directory(JdbcClient sql) {
        this.sql = sql;
    }

    public Optional<Certificate> certificate(String fingerprint) {
        return sql.sql("select encoded from pkd_certificates where fingerprint = ?")
                .param(fingerprint)
                .query(Row.as(Directory::read))
                .optional();
    }

    public Optional<byte[]> latestCrl(Line line) {
        return sql.sql("select encoded from pkd_crls where line = ? order by number desc limit 1")
                .param(line.toString())
                .query(Row.as(row -> row.bytes("encoded")))
                .optional();
    }

    /** What a line's master list holds. Today's readers must meet nothing post-quantum in the classical one. */
    List<Certificate> members(Line line) {
        return sql.sql(
                        "select encoded from pkd_certificates where line in ('classical', ?) and not revoked order by fingerprint")
                .param(line.toString())
                .query(Row.as(Directory::read))
                .list();
    }

    /** A link counts under the line of the key that it vouches for. */
    void add(Line line, Certificate certificate) {
        sql.sql(
                        "insert into pkd_certificates (fingerprint, line, serial, encoded) values (?, ?, ?, ?) on conflict do nothing")
                .params(
                        certificate.fingerprint(),
                        line.toString(),
                        certificate.serial().toString(16),
                        certificate.encoded())
                .update();
    }

    /** A revoked certificate stays out of every later master list. */
    void withdraw(List<String> serials) {
        sql.sql("update pkd_certificates set revoked = true where serial = any (?)")
                .param(Sql.words(serials))
                .update();
    }

    void add(Message.CrlPublished crl) {
        sql.sql("insert into pkd_crls (line, number, encoded) values (?, ?, ?) on conflict do nothing")
                .params(crl.line().toString(), crl.number(), crl.crl())
                .update();
    }

    private static Certificate read(Row row) {
        return Certificate.read(row.bytes("encoded"));
    }
}
