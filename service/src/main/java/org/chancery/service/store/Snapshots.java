package org.chancery.service.store;

import static java.util.stream.Collectors.toMap;

import java.time.Clock;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.chancery.icao.internal.anchoring.AnchorId;
import org.chancery.icao.internal.anchoring.Evidence;
import org.chancery.icao.internal.anchoring.TrustState;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps the latest snapshot. Asking for it costs one small query while no replica has changed the store. */
@Component
final class Snapshots {
    private final JdbcClient sql;
    private final Decisions decisions;
    private final Clock clock;
    private volatile @Nullable Snapshot latest;

    Snapshots(JdbcClient sql, Decisions decisions, Clock clock) {
        this.sql = sql;
        this.decisions = decisions;
        this.clock = clock;
    }

    Snapshot current() {
        return current(Map.of());
    }

    /** The certificates are those that the caller has parsed already, by fingerprint. */
    Snapshot current(Map<String, Certificate> parsed) {
        UUID version = version();
        Snapshot snapshot = latest;
        while (snapshot == null || !snapshot.version().equals(version)) {
            snapshot = load(version, Optional.ofNullable(snapshot), parsed);
            // A change that committed between the queries shows here, and they are made again.
            version = version();
        }
        latest = snapshot;
        return snapshot;
    }

    UUID version() {
        return sql.sql("select version from store_state").query(UUID.class).single();
    }

    private Snapshot load(UUID version, Optional<Snapshot> earlier, Map<String, Certificate> parsed) {
        var known = new HashMap<>(parsed);
        earlier.ifPresent(old -> old.certificates().forEach(row -> known.put(row.fingerprint(), row.certificate())));
        Map<String, CertificateRow> certificates = certificates(known);
        List<ListRow> lists = lists(certificates, earlier.map(Snapshot::lists).orElse(List.of()));
        List<CrlRow> crls = sql.sql("select " + CrlRow.COLUMNS + " from store_crls order by position")
                .query(Row.as(CrlRow::read))
                .list();
        var evidence = new Evidence(
                certificates.values().stream()
                        .flatMap(row -> row.asCsca().stream())
                        .toList(),
                lists.stream().map(ListRow::signed).toList(),
                crlsListing(certificates.values()),
                decisions.all());
        return new Snapshot(version, certificates, lists, crls, TrustState.of(evidence), clock);
    }

    private Map<String, CertificateRow> certificates(Map<String, Certificate> known) {
        var rows = new LinkedHashMap<String, CertificateRow>();
        sql.sql("""
                select fingerprint, kind, anchor, signed_by, findings, origin, own_line,
                    case when fingerprint not in (select unnest(?::text[])) then encoded end as encoded
                from store_certificates where kind <> 'document-signer' order by country, fingerprint
                """)
                .param(Sql.words(known.keySet()))
                .query(Row.as(row -> {
                    Certificate parsed = known.get(row.text("fingerprint"));
                    return parsed == null ? CertificateRow.read(row) : CertificateRow.read(row, parsed);
                }))
                .list()
                .forEach(row -> rows.put(row.fingerprint(), row));
        return rows;
    }

    private List<ListRow> lists(Map<String, CertificateRow> certificates, List<ListRow> earlier) {
        Map<String, Set<String>> known = earlier.stream()
                .collect(toMap(ListRow::fingerprint, list -> list.signed().members()));
        return sql.sql(
                        "select " + ListRow.COLUMNS
                                + ", case when fingerprint <> all (?) then members end as members from store_lists order by position")
                .param(Sql.words(known.keySet()))
                .query(Row.as(row -> ListRow.read(
                        row,
                        row.optional("signer", row::text)
                                .map(certificates::get)
                                .map(signer -> new Evidence.ListSigner(
                                        signer.certificate(), signer.signedBy(), signer.withdrawn())),
                        Objects.requireNonNullElseGet(known.get(row.text("fingerprint")), () -> members(row)))))
                .list();
    }

    /** Years of lists name the same few certificates. */
    private static Set<String> members(Row row) {
        return row.texts("members").stream().map(String::intern).collect(Collectors.toUnmodifiableSet());
    }

    /** Few CRLs list anything but Document Signers, and only those few bear on trust. */
    private List<Evidence.SignedCrl> crlsListing(Collection<CertificateRow> certificates) {
        return sql.sql("""
                select encoded, signed_by from store_crls
                where fingerprint in (
                    select fingerprint from store_crls, unnest(serials) as serial
                    where country || ':' || serial in (select unnest(?::text[])))
                order by position
                """)
                .param(Sql.words(certificates.stream()
                        .map(CertificateRow::certificate)
                        .map(each -> AnchorId.countryOf(each.issuer()) + ":" + Columns.serial(each.serial()))
                        .toList()))
                .query(Row.as(row -> new Evidence.SignedCrl(Crl.read(row.bytes("encoded")), Columns.signedBy(row))))
                .list();
    }
}
