package org.chancery.service.signer;

import java.util.List;
import java.util.Map;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Row;
import org.chancery.service.exchange.Message;
import org.chancery.service.exchange.Receiver;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.ServiceRole;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The signer's side of the exchange: its certificates, and the anchors and CRLs that its agents check against. */
@Component
public final class SignerInbox implements Receiver {
    private final JdbcClient sql;
    private final DocumentSigners signers;
    private final Audit audit;

    SignerInbox(JdbcClient sql, DocumentSigners signers, Audit audit) {
        this.sql = sql;
        this.signers = signers;
        this.audit = audit;
    }

    /** Self-signed CSCA certificates, and each line's latest CRL. */
    public record Trust(List<byte[]> anchors, List<byte[]> crls) {}

    @Override
    public ServiceRole role() {
        return ServiceRole.SIGNER;
    }

    @Override
    public void receive(Message message) {
        switch (message) {
            case Message.CertificateIssued issued -> install(issued.line(), Certificate.read(issued.certificate()));
            case Message.KeyPublished key -> addAnchor(Certificate.read(key.root()));
            case Message.CrlPublished crl -> keepIfNewer(crl);
            case Message.CertificateWanted _ -> throw new IllegalArgumentException("A signer issues no certificates");
        }
    }

    public Trust trust() {
        return new Trust(
                sql.sql("select encoded from signer_anchors order by fingerprint")
                        .query(Row.as(row -> row.bytes("encoded")))
                        .list(),
                sql.sql("select encoded from signer_crls order by line")
                        .query(Row.as(row -> row.bytes("encoded")))
                        .list());
    }

    private void install(Line line, Certificate certificate) {
        signers.install(line, certificate)
                .ifPresent(id -> audit.record(
                        Actor.SYSTEM,
                        "document-signer.certified",
                        id,
                        Map.of("fingerprint", certificate.fingerprint())));
    }

    private void addAnchor(Certificate root) {
        sql.sql("insert into signer_anchors (fingerprint, encoded) values (?, ?) on conflict do nothing")
                .params(root.fingerprint(), root.encoded())
                .update();
    }

    private void keepIfNewer(Message.CrlPublished crl) {
        sql.sql("""
                insert into signer_crls (line, number, encoded) values (?, ?, ?)
                on conflict (line) do update set number = excluded.number, encoded = excluded.encoded
                where signer_crls.number < excluded.number
                """).params(crl.line().toString(), crl.number(), crl.crl()).update();
    }
}
