package org.chancery.service.pkd;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.CertificateRequest;
import org.chancery.icao.x509.Interval;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.installation.Line;
import org.chancery.service.store.HeldCertificate;
import org.chancery.service.store.Store;
import org.chancery.service.vault.StoredKey;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored signers of master lists and deviation lists. */
@Component
public final class ListSigners {
    private static final String SELECT =
            "select s.*, " + StoredKey.COLUMNS + " from list_signers s join vault_keys k on k.id = s.key_id ";

    private final JdbcClient sql;
    private final Store store;
    private final Audit audit;

    ListSigners(JdbcClient sql, Store store, Audit audit) {
        this.sql = sql;
        this.store = store;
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

    public Page<ListSigner> newest(Paging paging) {
        var signers = sql.sql(SELECT + "where s.id < ? order by s.id desc limit ?")
                .params(paging.beforeId(), paging.fetch())
                .query(Row.as(ListSigners::read))
                .list();
        return paging.page(signers, ListSigner::id);
    }

    /** Whether either line has a signer of that kind that may sign now. */
    public boolean anyActive(ListKind kind, Instant now) {
        return live().stream().anyMatch(signer -> signer.kind() == kind && signer.maySign(now));
    }

    /** The line's newest signer of that kind that may sign now. */
    Optional<ListSigner> active(ListKind kind, Line line, Instant now) {
        return live().stream()
                .filter(signer -> signer.kind() == kind && signer.line() == line && signer.maySign(now))
                .findFirst();
    }

    boolean everCertified(ListKind kind, Line line) {
        return sql.sql(
                        "select exists (select from list_signers where kind = ? and line = ? and certificate is not null)")
                .params(kind.toString(), line.toString())
                .query(Boolean.class)
                .single();
    }

    /** The root whose key certified it, which travels with its lists. */
    Certificate cscaOf(ListSigner signer) {
        return store.cscas(Store.Scope.OWN).stream()
                .filter(held -> held.kind() == CertificateKind.ROOT && !held.revoked())
                .map(HeldCertificate::certificate)
                .filter(root -> signer.certified().verify(root.key()).isValid())
                .findFirst()
                .orElseThrow(() -> Problem.conflict(
                        "The CSCA certificate that issued the list signer is revoked, or has not reached the PKD."));
    }

    /** Those that still have a key, newest first. */
    List<ListSigner> live() {
        return sql.sql(SELECT + "where k.state = 'live' order by s.id desc")
                .query(Row.as(ListSigners::read))
                .list();
    }

    void insert(UUID id, ListKind kind, Line line, UUID key, CertificateRequest csr) {
        sql.sql("insert into list_signers (id, kind, line, key_id, csr, key_identifier) values (?, ?, ?, ?, ?, ?)")
                .params(
                        id,
                        kind.toString(),
                        line.toString(),
                        key,
                        csr.encoded(),
                        KeyIdentifier.of(csr.key().info()).hex())
                .update();
    }

    void plan(UUID id, ListSigner.Turn turn) {
        sql.sql("update list_signers set rotation_id = ?, planned_from = ?, planned_until = ? where id = ?")
                .params(
                        turn.rotation(),
                        Sql.time(turn.period().notBefore()),
                        Sql.time(turn.period().notAfter()),
                        id)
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
                row.word("kind", ListKind.class),
                row.word("line", Line.class),
                StoredKey.read(row),
                row.bytes("csr"),
                row.optional("certificate", row::bytes).map(Certificate::read).orElse(null),
                row.optional("rotation_id", row::id)
                        .map(rotation -> new ListSigner.Turn(
                                rotation, new Interval(row.instant("planned_from"), row.instant("planned_until"))))
                        .orElse(null));
    }
}
