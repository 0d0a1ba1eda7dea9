package org.chancery.service.store;

import static java.util.stream.Collectors.toMap;

import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Words;
import org.chancery.service.database.Row;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds things in the store for a person who browses it. */
@Component
public final class Catalogue {
    private final JdbcClient sql;
    private final Snapshots snapshots;
    private final Store store;

    Catalogue(JdbcClient sql, Snapshots snapshots, Store store) {
        this.sql = sql;
        this.snapshots = snapshots;
        this.store = store;
    }

    /**
     * Which certificates are wanted.
     *
     * @param text a part of the subject in any letter case, a serial number, or the start of a fingerprint
     */
    public record Search(
            @Size(max = 200) String text,
            @Size(max = 3) @Nullable String country,
            @Nullable CertificateKind kind) {}

    /** By country and fingerprint. */
    public Page<HeldCertificate> certificates(Search search, Paging paging) {
        String[] after = Objects.requireNonNullElse(paging.after(), ":").split(":", -1);
        if (after.length != 2) {
            throw Problem.invalid("after", "must be the 'next' value of an earlier page");
        }
        String hex = search.text().replaceAll("[\\s:]", "").toLowerCase(Locale.ROOT);
        var rows = sql.sql("select * from store_certificates where " + conditions(search, hex)
                        + " order by country, fingerprint limit :fetch")
                .param("afterCountry", after[0])
                .param("afterFingerprint", after[1])
                .param("country", search.country())
                .param("text", search.text())
                .param("hex", hex)
                .param("serial", hex.replaceFirst("^0+(?=.)", ""))
                .param("fetch", paging.fetch())
                .query(Row.as(CertificateRow::read))
                .list();
        return store.judged(paging.page(rows, row -> row.country() + ":" + row.fingerprint()));
    }

    /** Those with any certificate. It steps through the index from one to the next. */
    public List<String> countries() {
        return sql.sql("""
                with recursive found (country) as (
                    select min(country) from store_certificates
                    union all
                    select (select min(country) from store_certificates where country > found.country)
                    from found where country is not null)
                select country from found where country is not null
                """).query(Row.as(row -> row.text("country"))).list();
    }

    /** How many certificates of all kinds each country has. */
    public Map<String, Long> certificatesByCountry() {
        return sql
                .sql("select country, count(*) as held from store_certificates group by country")
                .query(Row.as(row -> Map.entry(row.text("country"), row.number("held"))))
                .list()
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Every CSCA key, trusted or not, by country. */
    public List<KeyTrust> keys() {
        return snapshots.current().trust().keys();
    }

    /** By any certificate that holds it. */
    public Optional<KeyTrust> keyIn(String fingerprint) {
        return snapshots.current().trust().keyIn(fingerprint);
    }

    /** The last to be imported first. */
    public Page<ListSummary> lists(Paging paging) {
        Snapshot snapshot = snapshots.current();
        return paging.of(snapshot.lists().reversed()).map(snapshot::summary);
    }

    public Optional<ListSummary> list(String fingerprint) {
        Snapshot snapshot = snapshots.current();
        return snapshot.list(fingerprint).map(snapshot::summary);
    }

    /** The keys that certified a list's signer. The list counts only while one of them is trusted. */
    public List<KeyTrust> keysBehind(String list) {
        Snapshot snapshot = snapshots.current();
        return snapshot.list(list).stream()
                .flatMap(row -> row.signedBy().stream())
                .flatMap(id -> snapshot.trust().key(id).stream())
                .toList();
    }

    /** Only those that apply, and the kind as a constant, so that the planner sees which index serves. */
    private static String conditions(Search search, String hex) {
        var conditions = new ArrayList<>(List.of("(country, fingerprint) > (:afterCountry, :afterFingerprint)"));
        if (search.country() != null) {
            conditions.add("country = :country");
        }
        if (search.kind() != null) {
            conditions.add("kind = '" + Words.of(search.kind()) + "'");
        }
        if (hex.matches("[0-9a-f]{64}")) {
            conditions.add("fingerprint = :hex");
        } else if (!search.text().isEmpty()) {
            String byFingerprint = hex.matches("[0-9a-f]{8,}") ? " or starts_with(fingerprint, :hex)" : "";
            conditions.add("(strpos(lower(subject), lower(:text)) > 0 or serial = :serial" + byFingerprint + ")");
        }
        return String.join(" and ", conditions);
    }
}
