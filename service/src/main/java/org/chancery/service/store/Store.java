package org.chancery.service.store;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.chancery.icao.internal.anchoring.AnchorId;
import org.chancery.icao.internal.anchoring.Evidence;
import org.chancery.icao.internal.anchoring.TrustState;
import org.chancery.icao.x509.Crl;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Words;
import org.chancery.service.database.Row;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads the store. Its streams fetch a page at a time, and hold no connection in between. */
@Component
public final class Store {
    private static final int PAGE = 1000;

    private final JdbcClient sql;
    private final Snapshots snapshots;

    Store(JdbcClient sql, Snapshots snapshots) {
        this.sql = sql;
        this.snapshots = snapshots;
    }

    /** Which objects are wanted. Only {@link #TRUSTED} leaves out what is revoked. */
    public enum Scope {
        OWN,
        TRUSTED,
        ALL;

        @Override
        public String toString() {
            return Words.of(this);
        }

        private boolean covers(HeldCertificate held) {
            return switch (this) {
                case OWN -> held.own() != null;
                case TRUSTED -> held.trusted();
                case ALL -> true;
            };
        }
    }

    /** It changes with every change of the store. */
    public UUID version() {
        return snapshots.version();
    }

    /** The roots and links, by country and fingerprint. */
    public List<HeldCertificate> cscas(Scope scope) {
        Judge judge = judge();
        return judge.snapshot.certificates().stream()
                .filter(row -> row.kind().isCsca() && (scope != Scope.OWN || row.own() != null))
                .map(judge::held)
                .filter(scope::covers)
                .toList();
    }

    /** The certificates of Document Signers and list signers, by country and fingerprint. */
    public Stream<HeldCertificate> signers(Scope scope) {
        Judge judge = judge();
        String condition = scope == Scope.OWN ? "anchor is null and own_line is not null" : "anchor is null";
        return Stream.iterate(
                        rowsAfter("", "", condition),
                        page -> !page.isEmpty(),
                        page -> page.size() < PAGE
                                ? List.of()
                                : rowsAfter(
                                        page.getLast().country(), page.getLast().fingerprint(), condition))
                .flatMap(List::stream)
                .map(judge::held)
                .filter(scope::covers);
    }

    private List<CertificateRow> rowsAfter(String country, String fingerprint, String condition) {
        return sql.sql("select * from store_certificates where (country, fingerprint) > (?, ?) and " + condition
                        + " order by country, fingerprint limit ?")
                .params(country, fingerprint, PAGE)
                .query(Row.as(CertificateRow::read))
                .list();
    }

    /** Of all kinds, by fingerprint. */
    public Page<HeldCertificate> page(@Nullable String country, Paging paging) {
        String after = paging.after() == null ? "" : Fingerprints.typed("after", paging.after());
        var rows = sql.sql("""
                select * from store_certificates where fingerprint > :after and (:country::text is null or country = :country)
                order by fingerprint limit :limit
                """)
                .param("after", after)
                .param("country", country)
                .param("limit", paging.fetch())
                .query(Row.as(CertificateRow::read))
                .list();
        return judged(paging.page(rows, CertificateRow::fingerprint));
    }

    /** Any that the store holds, trusted or not. */
    public Optional<HeldCertificate> certificate(String fingerprint) {
        return sql.sql("select * from store_certificates where fingerprint = ?")
                .param(Columns.text(fingerprint))
                .query(Row.as(CertificateRow::read))
                .optional()
                .map(row -> judge().held(row));
    }

    /** Those in force of each CSCA and line, or with {@link Scope#ALL} the history too. */
    public Stream<HeldCrl> crls(Scope scope) {
        Snapshot snapshot = snapshots.current();
        Stream<CrlRow> rows = switch (scope) {
            case OWN ->
                Arrays.stream(Line.values())
                        .flatMap(line ->
                                snapshot.crls().stream()
                                        .filter(crl -> crl.own() == line)
                                        .max(CrlRow.BY_NUMBER)
                                        .stream());
            case TRUSTED -> snapshot.authorities().stream().flatMap(snapshot::crlsInForce);
            case ALL -> snapshot.crls().stream();
        };
        return rows.map(row -> new HeldCrl(
                row.fingerprint(),
                Crl.read(encoded("store_crls", row.fingerprint()).orElseThrow()),
                row.country(),
                snapshot.authorityOf(row.signedBy(), row.country()).isPresent(),
                row.own()));
    }

    /** The newest that counts of each issuer and edition, or with {@link Scope#ALL} every one. */
    public Stream<HeldList> lists(Scope scope) {
        Snapshot snapshot = snapshots.current();
        return snapshot.lists().stream()
                .filter(row -> scope != Scope.OWN || row.own() != null)
                .filter(row -> scope == Scope.ALL || snapshot.summary(row).status() == Force.CURRENT)
                .map(row -> held(row, snapshot));
    }

    public Optional<HeldList> list(String fingerprint) {
        Snapshot snapshot = snapshots.current();
        return snapshot.list(fingerprint).map(row -> held(row, snapshot));
    }

    /** With the history, in the order of their import. */
    public Page<CrlSummary> crlSummaries(@Nullable String country, Paging paging) {
        Snapshot snapshot = snapshots.current();
        return paging.of(snapshot.crls().stream()
                        .filter(crl -> country == null || crl.country().equals(country))
                        .toList())
                .map(snapshot::summary);
    }

    /** With the history, in the order of their import. */
    public Page<ListSummary> listSummaries(Paging paging) {
        Snapshot snapshot = snapshots.current();
        return paging.of(snapshot.lists()).map(snapshot::summary);
    }

    /** A certificate, a CRL or a list, exactly as it came. */
    public Optional<byte[]> encoded(String fingerprint) {
        return Stream.of("store_certificates", "store_crls", "store_lists")
                .flatMap(table -> encoded(table, fingerprint).stream())
                .findFirst();
    }

    /** All that some key signed in this country's name. A revocation never ends, so the old ones still count. */
    List<Evidence.SignedCrl> crlsOf(String country) {
        return sql.sql("select encoded, signed_by from store_crls where country = ? and signed_by <> '{}'")
                .param(country)
                .query(Row.as(row -> new Evidence.SignedCrl(Crl.read(row.bytes("encoded")), Columns.signedBy(row))))
                .list();
    }

    private Optional<byte[]> encoded(String table, String fingerprint) {
        return sql.sql("select encoded from " + table + " where fingerprint = ?")
                .param(fingerprint)
                .query(Row.as(row -> row.bytes("encoded")))
                .optional();
    }

    private HeldList held(ListRow row, Snapshot snapshot) {
        byte[] encoded = encoded("store_lists", row.fingerprint()).orElseThrow();
        return new HeldList(
                row.fingerprint(), row.kind(), row.country(), row.signedAt(), snapshot.counts(row), row.own(), encoded);
    }

    /** Where each of these stands. */
    Page<HeldCertificate> judged(Page<CertificateRow> rows) {
        return rows.map(judge()::held);
    }

    private Judge judge() {
        return new Judge(snapshots.current());
    }

    /** Says where certificates stand, all by one snapshot. */
    private final class Judge {
        private final Snapshot snapshot;
        private final Map<String, List<Evidence.SignedCrl>> crls = new ConcurrentHashMap<>();

        Judge(Snapshot snapshot) {
            this.snapshot = snapshot;
        }

        HeldCertificate held(CertificateRow row) {
            TrustState trust = snapshot.trust();
            String issuer = AnchorId.countryOf(row.certificate().issuer());
            boolean revoked = row.withdrawn()
                    || (row.kind().isCsca() ? trust.isRevoked(row.fingerprint()) : isListed(row, issuer));
            boolean vouched = row.kind().isCsca()
                    ? trust.trusts(row.fingerprint())
                    : !trust.trustedAmong(row.signedBy(), issuer).isEmpty();
            return new HeldCertificate(
                    row.certificate(),
                    row.kind(),
                    row.country(),
                    vouched && !revoked,
                    revoked,
                    row.own(),
                    row.findings());
        }

        private boolean isListed(CertificateRow signer, String country) {
            return crls.computeIfAbsent(country, Store.this::crlsOf).stream()
                    .anyMatch(crl -> snapshot.trust().revokes(crl, signer.certificate(), signer.signedBy()));
        }
    }
}
