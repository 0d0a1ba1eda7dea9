package org.chancery.service.store;

import java.util.List;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.internal.anchoring.Evidence;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.service.database.Sql;
import org.chancery.service.installation.Line;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What the installation's own CSCA and PKD signed. It is trusted as its own. Each call joins the caller's transaction. */
@Component
public final class OwnObjects {
    private final JdbcClient sql;
    private final Changes changes;

    OwnObjects(JdbcClient sql, Changes changes) {
        this.sql = sql;
        this.changes = changes;
    }

    /** A link counts under the line of the key that it vouches for. */
    public void add(Line line, List<Certificate> certificates) {
        List<String> fingerprints = admission().certificates(certificates, Evidence.Origin.LOOSE);
        sql.sql(
                        "update store_certificates set origin = 'own', own_line = ? where fingerprint = any (?) and own_line is null")
                .params(line.toString(), Sql.words(fingerprints))
                .update();
        changes.end();
    }

    public void add(Line line, Crl crl) {
        claim("store_crls", admission().crl(crl), line);
        // An adopted CRL's revocations come in no other way.
        markRevoked(crl.entries().stream()
                .map(entry -> Columns.serial(entry.serial()))
                .toList());
        changes.end();
    }

    /** A master list or a deviation list. */
    public void addList(Line line, byte[] encoded) {
        var list = Admission.SignedList.read(ObjectKind.of(encoded).orElseThrow(), encoded);
        claim("store_lists", admission().list(list).fingerprint(), line);
        changes.end();
    }

    /** The serial is in hex. This holds at once, even where the CRL has to wait. */
    public void revoke(String serial) {
        changes.begin();
        markRevoked(List.of(serial));
        changes.end();
    }

    private Admission admission() {
        return new Admission(sql, changes.begin(), null);
    }

    private void claim(String table, String fingerprint, Line line) {
        sql.sql("update " + table + " set own_line = ? where fingerprint = ?")
                .params(line.toString(), fingerprint)
                .update();
    }

    private void markRevoked(List<String> serials) {
        sql.sql("update store_certificates set origin = 'own-revoked' where own_line is not null and serial = any (?)")
                .param(Sql.words(serials))
                .update();
    }
}
