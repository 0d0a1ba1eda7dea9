package org.chancery.service.signer;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateRequest;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.keys.KeyId;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.KeyReference;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored Document Signers, and the count of what each may still sign. */
@Component
public final class DocumentSigners {
    private static final String SELECT = "select d.*, " + KeyReference.COLUMNS + ", " + Facility.COLUMNS
            + " from document_signers d join vault_keys k on k.id = d.key_id join facilities f on f.id = d.facility_id ";

    private final JdbcClient sql;

    // Every document needs its signer's certificate, which never changes.
    private final Map<UUID, Certificate> certificates = new ConcurrentHashMap<>();

    DocumentSigners(JdbcClient sql) {
        this.sql = sql;
    }

    public Optional<Ds> find(UUID id) {
        return sql.sql(SELECT + "where d.id = ?")
                .param(id)
                .query(Row.as(this::read))
                .optional();
    }

    public Page<Ds> page(Paging paging) {
        var signers = sql.sql(SELECT + "where d.id > ? order by d.id limit ?")
                .params(paging.afterId(), paging.fetch())
                .query(Row.as(this::read))
                .list();
        return paging.page(signers, Ds::id);
    }

    /** Of a signer that has signed. */
    public Certificate certificate(UUID id) {
        Certificate known = certificates.get(id);
        return known != null ? known : find(id).map(Ds::certificate).orElseThrow();
    }

    /** The facility's signers that can sign now, the one whose time ends first before the others. */
    List<Ds> active(Facility facility, Instant now) {
        return sql
                .sql(
                        SELECT
                                + "where d.facility_id = ? and d.reserved < d.signature_limit and d.signs_until >= ? order by d.signs_until, d.id")
                .params(facility.id(), Sql.time(now))
                .query(Row.as(this::read))
                .list()
                .stream()
                .filter(signer -> signer.state(now) == Ds.State.ACTIVE)
                .toList();
    }

    void insert(UUID id, Facility facility, Line line, KeyId key, long limit, CertificateRequest csr) {
        sql.sql("""
                insert into document_signers (id, facility_id, line, key_id, signature_limit, csr, key_identifier)
                values (?, ?, ?, ?, ?, ?, ?)
                """)
                .params(id, facility.id(), line.toString(), key.hex(), limit, csr.encoded())
                .param(KeyIdentifier.of(csr.key().info()).hex())
                .update();
    }

    /** Gives the certificate to the signer that waits for it, if that is one of these. */
    Optional<UUID> install(Line line, Certificate certificate) {
        return sql.sql("""
                update document_signers set line = ?, certificate = ?, signs_until = ?
                where key_identifier = ? and certificate is null returning id
                """)
                .params(
                        line.toString(),
                        certificate.encoded(),
                        Sql.time(Ds.usage(certificate).notAfter()))
                .param(KeyIdentifier.of(certificate.publicKey()).hex())
                .query(UUID.class)
                .optional();
    }

    /** Takes up to that many signatures from the limit, and commits this before any is made. */
    int reserve(UUID id, int wanted) {
        Transactions.requireNone();
        return sql.sql("""
                update document_signers set reserved = least(signature_limit, reserved + ?)
                where id = ? returning (new.reserved - old.reserved)::int
                """).params(wanted, id).query(Integer.class).single();
    }

    /** Gives back what was reserved and never put to the key. */
    void release(UUID id, int unused) {
        sql.sql("update document_signers set reserved = reserved - ? where id = ?")
                .params(unused, id)
                .update();
    }

    private Ds read(Row row) {
        UUID id = row.id("id");
        return new Ds(
                id,
                Facility.read(row),
                row.word("line", Line.class),
                KeyReference.read(row),
                row.number("signature_limit"),
                row.number("reserved"),
                row.bytes("csr"),
                row.orNull(
                        "certificate",
                        column -> certificates.computeIfAbsent(id, _ -> Certificate.read(row.bytes(column)))));
    }
}
