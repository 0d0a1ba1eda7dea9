package org.chancery.service.pkd;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateRequest;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Row;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.StoredKey;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored master list signers. */
@Component
public final class ListSigners {
    private static final String SELECT =
            "select s.*, " + StoredKey.COLUMNS + " from list_signers s join vault_keys k on k.id = s.key_id ";

    private final JdbcClient sql;
    private final Audit audit;

    ListSigners(JdbcClient sql, Audit audit) {
        this.sql = sql;
        this.audit = audit;
    }

    public Optional<ListSigner> find(UUID id) {
        return sql.sql(SELECT + "where s.id = ?")
                .param(id)
                .query(Row.as(ListSigners::read))
                .optional();
    }

    public Page<ListSigner> page(Paging paging) {
        var signers = sql.sql(SELECT + "where s.id > ? order by s.id limit ?")
                .params(paging.afterId(), paging.fetch())
                .query(Row.as(ListSigners::read))
                .list();
        return paging.page(signers, ListSigner::id);
    }

    /** The line's newest signer that may sign now. A classical list is never signed with a post-quantum key. */
    ListSigner active(Line line, Instant now) {
        return live().stream()
                .filter(signer -> signer.line() == line && Line.of(signer.key().algorithm()) == line)
                .filter(signer ->
                        signer.usage().filter(usage -> usage.contains(now)).isPresent())
                .findFirst()
                .orElseThrow(() -> Problem.conflict(
                        "The " + line + " line has no certified master list signer that may sign now."));
    }

    /** Those that still have a key, newest first. */
    List<ListSigner> live() {
        return sql.sql(SELECT + "where k.state = 'live' order by s.id desc")
                .query(Row.as(ListSigners::read))
                .list();
    }

    void insert(UUID id, Line line, UUID key, CertificateRequest csr) {
        sql.sql("insert into list_signers (id, line, key_id, csr, key_identifier) values (?, ?, ?, ?, ?)")
                .params(
                        id,
                        line.toString(),
                        key,
                        csr.encoded(),
                        KeyIdentifier.of(csr.key().info()).hex())
                .update();
    }

    /** Gives the certificate to the signer that waits for it, if that is one of these. */
    void install(Line line, Certificate certificate) {
        sql.sql(
                        "update list_signers set line = ?, certificate = ? where key_identifier = ? and certificate is null returning id")
                .params(
                        line.toString(),
                        certificate.encoded(),
                        KeyIdentifier.of(certificate.publicKey()).hex())
                .query(UUID.class)
                .optional()
                .ifPresent(id -> audit.record(
                        Actor.SYSTEM, "list-signer.certified", id, Map.of("fingerprint", certificate.fingerprint())));
    }

    private static ListSigner read(Row row) {
        return new ListSigner(
                row.id("id"),
                row.word("line", Line.class),
                StoredKey.read(row),
                row.bytes("csr"),
                row.optional("certificate", row::bytes).map(Certificate::read).orElse(null));
    }
}
