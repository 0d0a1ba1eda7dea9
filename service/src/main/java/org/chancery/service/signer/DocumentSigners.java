package org.chancery.service.signer;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Interval;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.StoredKey;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The stored Document Signers. */
@Component
public final class DocumentSigners {
    private static final String SELECT = "select d.*, " + StoredKey.COLUMNS + ", " + Facility.COLUMNS
            + " from document_signers d join vault_keys k on k.id = d.key_id join facilities f on f.id = d.facility_id ";

    private final JdbcClient sql;

    // Every document needs its signer's certificate, which never changes. Keyed by fingerprint, a rollback leaves
    // nothing wrong.
    private final Map<String, Certificate> certificates = new ConcurrentHashMap<>();

    DocumentSigners(JdbcClient sql) {
        this.sql = sql;
    }

    /** A signer to store. An adopted one has no request, and has signed before. */
    record Entry(
            UUID id,
            Facility facility,
            Line line,
            UUID key,
            SubjectPublicKeyInfo publicKey,
            long limit,
            long used,
            byte @Nullable [] csr) {}

    public Optional<Ds> find(UUID id) {
        return select("where d.id = ?", id).stream().findFirst();
    }

    public Ds get(UUID id) {
        return find(id).orElseThrow(() -> Problem.notFound("Document Signer", id));
    }

    public Page<Ds> page(Paging paging) {
        return paging.page(select("where d.id > ? order by d.id limit ?", paging.afterId(), paging.fetch()), Ds::id);
    }

    public Page<Ds> newest(Paging paging) {
        return paging.page(
                select("where d.id < ? order by d.id desc limit ?", paging.beforeId(), paging.fetch()), Ds::id);
    }

    /** The signer whose certificate has this fingerprint, or all under the CSCA certificate that has it. */
    public List<Ds> under(String fingerprint) {
        return select("where ? in (d.fingerprint, d.issuer) order by d.id", fingerprint);
    }

    /** Those whose documents must not go onto chips. */
    public List<UUID> halted() {
        return sql.sql("select id from document_signers where suspended or revoked")
                .query(Row.as(row -> row.id("id")))
                .list();
    }

    /** Those of these whose signatures may be stored. Halting one waits for this transaction, so none slips past it. */
    public Set<UUID> stillAllowed(Collection<UUID> ids) {
        Transactions.requireOne();
        return sql.sql("""
                select id from document_signers where id = any (?::uuid[]) and not (suspended or revoked)
                    and not exists (select from restorations where ended_at is null)
                for key share
                """)
                .param(ids.toArray(UUID[]::new))
                .query(Row.as(row -> row.id("id")))
                .set();
    }

    /** Those that still have a key, the one whose time ends first before the others. */
    List<Ds> live() {
        return select("where k.state = 'live' order by d.signs_until, d.id");
    }

    /** The certified ones whose key usage period had not ended by then, oldest first. */
    List<Ds> certifiedSince(Instant time) {
        return select("where d.certificate is not null and d.signs_until >= ? order by d.id", Sql.time(time));
    }

    /** Asked for every request and chunk. A large facility spends hundreds of keys within one period, so SQL leaves those out. */
    List<Ds> active(Facility facility, Instant now) {
        return select(
                        "where d.facility_id = ? and d.signs_until >= ? and d.reserved < d.signature_limit order by d.signs_until, d.id",
                        facility.id(),
                        Sql.time(now))
                .stream()
                .filter(signer -> signer.state(now) == Ds.State.ACTIVE)
                .toList();
    }

    Optional<Ds> firstCertified(Facility facility) {
        return select("where d.facility_id = ? and d.installed is not null order by d.installed limit 1", facility.id())
                .stream()
                .findFirst();
    }

    Optional<Ds> withKey(SubjectPublicKeyInfo key) {
        return select("where d.key_identifier = ?", KeyIdentifier.of(key).hex()).stream()
                .findFirst();
    }

    void insert(Entry signer) {
        sql.sql("""
                insert into document_signers (id, facility_id, line, key_id, key_identifier, signature_limit, reserved, csr)
                values (?, ?, ?, ?, ?, ?, ?, ?)
                """)
                .params(signer.id(), signer.facility().id(), signer.line().toString(), signer.key())
                .params(KeyIdentifier.of(signer.publicKey()).hex(), signer.limit(), signer.used())
                .param(signer.csr())
                .update();
    }

    void plan(UUID id, UUID rotation, Interval wanted) {
        sql.sql("update document_signers set rotation_id = ?, signs_from = ?, signs_until = ? where id = ?")
                .params(rotation, Sql.time(wanted.notBefore()), Sql.time(wanted.notAfter()), id)
                .update();
    }

    /** Whether the signer was still waiting for a certificate. */
    boolean install(UUID id, Anchors.Anchor issuer, Certificate certificate, Interval usage) {
        return sql.sql("""
                update document_signers set line = ?, issuer = ?, certificate = ?, fingerprint = ?, serial = ?, signs_from = ?, signs_until = ?,
                  installed = nextval('signer_installations')
                where id = ? and certificate is null
                """)
                        .params(
                                issuer.line().toString(),
                                issuer.root().fingerprint(),
                                certificate.encoded(),
                                certificate.fingerprint(),
                                certificate.serial().toString(16))
                        .params(Sql.time(usage.notBefore()), Sql.time(usage.notAfter()), id)
                        .update()
                == 1;
    }

    /** Whether that changed anything. */
    boolean setSuspended(UUID id, boolean suspended) {
        return sql.sql(
                                "update document_signers set suspended = ? where id = (select id from document_signers where id = ? and suspended <> ? for update)")
                        .params(suspended, id, suspended)
                        .update()
                == 1;
    }

    /** Marks those with these serials, or under a CSCA certificate with one, and returns the newly marked. */
    List<UUID> markRevoked(Line line, List<String> serials) {
        return sql.sql("""
                update document_signers set revoked = true where id in (
                    select d.id from document_signers d join signer_anchors a on a.fingerprint = d.issuer
                    where d.line = ? and not d.revoked and array[d.serial, a.serial] && ?::text[] for update of d)
                returning id
                """)
                .param(line.toString())
                .param(Sql.words(serials))
                .query(Row.as(row -> row.id("id")))
                .list();
    }

    private List<Ds> select(String condition, Object... parameters) {
        return sql.sql(SELECT + condition)
                .params(parameters)
                .query(Row.as(this::read))
                .list();
    }

    private Ds read(Row row) {
        return new Ds(
                row.id("id"),
                Facility.read(row),
                row.word("line", Line.class),
                StoredKey.read(row),
                row.number("signature_limit"),
                row.number("reserved"),
                row.orNull("csr", row::bytes),
                row.orNull(
                        "fingerprint",
                        column -> certificates.computeIfAbsent(
                                row.text(column), _ -> Certificate.read(row.bytes("certificate")))),
                row.orNull("signs_from", column -> new Interval(row.instant(column), row.instant("signs_until"))),
                row.orNull("rotation_id", row::id),
                row.flag("suspended"),
                row.flag("revoked"));
    }
}
