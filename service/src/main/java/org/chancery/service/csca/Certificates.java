package org.chancery.service.csca;

import java.util.Map;
import java.util.UUID;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.icao.signing.Verified;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Row;
import org.chancery.service.exchange.Profile;
import org.chancery.service.installation.Line;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The register of every certificate that the CSCA has issued. */
@Component
public final class Certificates {
    private static final String SELECT =
            "select c.*, k.line from csca_certificates c join csca_keys k on k.id = c.issuer_id ";

    private final JdbcClient sql;
    private final Audit audit;

    Certificates(JdbcClient sql, Audit audit) {
        this.sql = sql;
        this.audit = audit;
    }

    public IssuedCertificate get(UUID id) {
        return sql.sql(SELECT + "where c.id = ?")
                .param(id)
                .query(Row.as(Certificates::read))
                .optional()
                .orElseThrow(() -> Problem.notFound("certificate", id));
    }

    public Page<IssuedCertificate> page(Paging paging) {
        var certificates = sql.sql(SELECT + "where c.id > ? order by c.id limit ?")
                .params(paging.afterId(), paging.fetch())
                .query(Row.as(Certificates::read))
                .list();
        return paging.page(certificates, IssuedCertificate::id);
    }

    boolean certifies(SubjectPublicKeyInfo key) {
        return sql.sql("select exists (select from csca_certificates where key_identifier = ?)")
                .param(KeyIdentifier.of(key).hex())
                .query(Boolean.class)
                .single();
    }

    UUID insert(Verified<Certificate> signed, Profile profile, UUID issuer, Approved approved) {
        UUID id = Ids.next();
        Certificate certificate = signed.value();
        String serial = certificate.serial().toString(16);
        int stored = sql.sql("""
                insert into csca_certificates (id, issuer_id, profile, serial, key_identifier, encoded, ceremony_id)
                values (?, ?, ?, ?, ?, ?, ?) on conflict do nothing
                """)
                .params(
                        id,
                        issuer,
                        profile.toString(),
                        serial,
                        KeyIdentifier.of(certificate.publicKey()).hex())
                .params(certificate.encoded(), approved.ceremony())
                .update();
        if (stored == 0) {
            throw Problem.conflict("Another ceremony certified this key meanwhile.");
        }
        audit.record(
                approved.actor(),
                "certificate.issued",
                id,
                Map.of(
                        "profile", profile,
                        "subject", certificate.subject(),
                        "serial", serial,
                        "fingerprint", certificate.fingerprint(),
                        "ceremony", approved.ceremony()));
        return id;
    }

    private static IssuedCertificate read(Row row) {
        return new IssuedCertificate(
                row.id("id"),
                row.word("profile", Profile.class),
                row.word("line", Line.class),
                Certificate.read(row.bytes("encoded")));
    }
}
