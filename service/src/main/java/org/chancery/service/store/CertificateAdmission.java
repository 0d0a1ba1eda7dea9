package org.chancery.service.store;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.chancery.icao.internal.anchoring.AnchorId;
import org.chancery.icao.internal.anchoring.Evidence;
import org.chancery.icao.internal.anchoring.Keyring;
import org.chancery.icao.lint.Lint;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.Crl;
import org.chancery.service.api.Words;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Puts certificates into the store, many to a statement, within one change. One that is there already is neither checked
 * nor linted again. The order does not matter: a new key is tried on all that has waited for it.
 */
final class CertificateAdmission {
    private static final int WAITING_PER_FETCH = 500;

    private final JdbcClient sql;
    private final Keyring keyring;
    private final @Nullable UUID importId;
    private final Map<String, Certificate> cscas = new HashMap<>();
    private int added;

    CertificateAdmission(JdbcClient sql, Keyring keyring, @Nullable UUID importId) {
        this.sql = sql;
        this.keyring = keyring;
        this.importId = importId;
    }

    int added() {
        return added;
    }

    /** The new roots and links, whose keys are decoded by now. */
    Map<String, Certificate> cscas() {
        return cscas;
    }

    /** The certificates go by their fingerprints. */
    void admit(Map<String, Certificate> certificates, Evidence.Origin origin) {
        var fresh = new LinkedHashMap<>(certificates);
        sql.sql("select fingerprint from store_certificates where fingerprint = any (?)")
                .param(Sql.words(certificates.keySet()))
                .query(String.class)
                .list()
                .forEach(fresh::remove);
        if (origin == Evidence.Origin.LOOSE && fresh.size() < certificates.size()) {
            sql.sql("update store_certificates set origin = 'loose' where fingerprint = any (?) and origin = 'list'")
                    .param(Sql.words(certificates.keySet()))
                    .update();
        }
        Map<String, AnchorId> anchors = learnKeys(fresh);
        insert(fresh.entrySet().stream()
                .map(each -> examine(
                        each.getKey(), each.getValue(), Optional.ofNullable(anchors.get(each.getKey())), origin))
                .toList());
    }

    private Map<String, AnchorId> learnKeys(Map<String, Certificate> fresh) {
        var anchors = new HashMap<String, AnchorId>();
        var news = new Keyring();
        fresh.forEach((fingerprint, certificate) -> {
            if (certificate.isCsca()) {
                AnchorId id = AnchorId.of(certificate);
                anchors.put(fingerprint, id);
                cscas.put(fingerprint, certificate);
                if (keyring.add(certificate, id)) {
                    news.add(certificate, id);
                }
            }
        });
        if (!news.names().isEmpty()) {
            revisit(
                    "store_certificates",
                    "and kind <> 'root'",
                    news,
                    encoded -> Keyring.Claim.of(Certificate.read(encoded)));
            revisit("store_crls", "", news, encoded -> Keyring.Claim.of(Crl.read(encoded)));
        }
        return anchors;
    }

    private void revisit(String table, String condition, Keyring news, Function<byte[], Keyring.Claim> claim) {
        record Waiting(String fingerprint, Set<AnchorId> signedBy, byte[] encoded) {}
        var found = new HashMap<String, Set<AnchorId>>();
        try (Stream<Waiting> rows = sql
                .sql("""
                select fingerprint, signed_by, encoded from %s
                where (authority_hint = any (?) or (issuer_hint = any (?) and (authority_hint = '' or signed_by = '{}'))) %s
                """.formatted(table, condition))
                .withFetchSize(WAITING_PER_FETCH)
                .param(Sql.words(news.identifiers().stream().map(Columns::hint).toList()))
                .param(Sql.words(news.names().stream().map(Columns::hint).toList()))
                .query(Row.as(row -> new Waiting(row.text("fingerprint"), Columns.signedBy(row), row.bytes("encoded"))))
                .stream()) {
            rows.forEach(row -> {
                Set<AnchorId> signers = news.signersOf(claim.apply(row.encoded()), row.signedBy());
                if (!signers.equals(row.signedBy())) {
                    found.put(row.fingerprint(), signers);
                }
                if (found.size() == WAITING_PER_FETCH) {
                    resolve(table, found);
                }
            });
        }
        resolve(table, found);
    }

    private void resolve(String table, Map<String, Set<AnchorId>> found) {
        if (found.isEmpty()) {
            return;
        }
        List<Map.Entry<String, Set<AnchorId>>> rows = List.copyOf(found.entrySet());
        sql.sql("""
                update %s t set signed_by = string_to_array(f.signed_by, ',')
                from unnest(?::text[], ?::text[]) as f (fingerprint, signed_by) where t.fingerprint = f.fingerprint
                """.formatted(table))
                .param(column(rows, Map.Entry::getKey))
                .param(column(rows, row -> joined(row.getValue())))
                .update();
        found.clear();
    }

    private CertificateRow examine(
            String fingerprint, Certificate certificate, Optional<AnchorId> anchor, Evidence.Origin origin) {
        Set<AnchorId> signedBy = anchor.map(id -> keyring.signersOf(certificate, id))
                .orElseGet(() -> keyring.signersOf(Keyring.Claim.of(certificate), Set.of()));
        // Asking a CSCA's certificate for its kind would check its signature a second time.
        CertificateKind kind = anchor.filter(_ -> !signedBy.isEmpty())
                .map(id -> signedBy.contains(id) ? CertificateKind.ROOT : CertificateKind.LINK)
                .orElseGet(certificate::kind);
        List<String> findings = Columns.rules(Lint.certificate(certificate, kind));
        return new CertificateRow(fingerprint, certificate, kind, anchor, signedBy, findings, origin, null);
    }

    private void insert(List<CertificateRow> rows) {
        if (rows.isEmpty()) {
            return;
        }
        added += sql.sql("""
                insert into store_certificates (fingerprint, kind, country, serial, issuer_hint, authority_hint, key_hint,
                    anchor, signed_by, findings, origin, subject, encoded, import_id)
                select fingerprint, kind, country, serial, issuer_hint, authority_hint, key_hint, nullif(anchor, ''),
                    string_to_array(signed_by, ','), string_to_array(findings, ','), origin, subject, encoded, ?::uuid
                from unnest(?::text[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[], ?::text[],
                        ?::text[], ?::text[], ?::text[], ?::text[], ?::bytea[])
                    as c (fingerprint, kind, country, serial, issuer_hint, authority_hint, key_hint, anchor,
                        signed_by, findings, origin, subject, encoded)
                """)
                .param(importId)
                .param(column(rows, CertificateRow::fingerprint))
                .param(column(rows, row -> Words.of(row.kind())))
                .param(column(rows, CertificateRow::country))
                .param(column(rows, row -> Columns.serial(row.certificate().serial())))
                .param(column(rows, row -> Columns.hint(row.certificate().issuer())))
                .param(column(rows, row -> Columns.hint(row.certificate().authorityKeyIdentifier())))
                .param(column(rows, row -> Columns.hint(row.certificate().keyIdentifier())))
                .param(column(rows, row -> row.anchor().map(AnchorId::toString).orElse("")))
                .param(column(rows, row -> joined(row.signedBy())))
                .param(column(rows, row -> joined(row.findings())))
                .param(column(rows, row -> Words.of(row.origin())))
                .param(column(rows, row -> Columns.text(row.certificate().subject())))
                .param(rows.stream().map(row -> row.certificate().encoded()).toArray(byte[][]::new))
                .update();
    }

    private static <T> String[] column(List<T> rows, Function<T, String> value) {
        return rows.stream().map(value).toArray(String[]::new);
    }

    private static String joined(Collection<?> values) {
        return String.join(",", Sql.words(values));
    }
}
