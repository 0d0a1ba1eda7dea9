package org.chancery.service.store;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.chancery.icao.internal.anchoring.Evidence;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Shows the CSCA keys in the store. */
@Component
public final class AnchorViews {
    private final JdbcClient sql;
    private final Snapshots snapshots;

    AnchorViews(JdbcClient sql, Snapshots snapshots) {
        this.sql = sql;
        this.snapshots = snapshots;
    }

    /** By country. */
    public Page<AnchorView> page(@Nullable String country, KeyTrust.@Nullable Status status, Paging paging) {
        Snapshot snapshot = snapshots.current();
        Page<KeyTrust> keys = paging.of(snapshot.trust().keys().stream()
                .filter(key -> country == null || key.id().country().equals(country))
                .filter(key -> status == null || key.status() == status)
                .toList());
        Map<String, List<AnchorView.Sighting>> files = files(keys.items());
        return keys.map(key -> view(key, snapshot, files));
    }

    /** By any certificate that holds the key. */
    public AnchorView get(String fingerprint) {
        Snapshot snapshot = snapshots.current();
        KeyTrust key = snapshot.trust()
                .keyIn(fingerprint)
                .orElseThrow(() -> Problem.notFound("CSCA or link certificate with the fingerprint", fingerprint));
        return view(key, snapshot, files(List.of(key)));
    }

    private static AnchorView view(KeyTrust key, Snapshot snapshot, Map<String, List<AnchorView.Sighting>> files) {
        Certificate face = key.face().certificate();
        return new AnchorView(
                key.face().fingerprint(),
                key.id().country(),
                face.subject().toString(),
                face.key().description(),
                face.keyIdentifier().hex(),
                face.validity().notBefore(),
                face.validity().notAfter(),
                key.status(),
                key.reasons(),
                key.postQuantum(),
                key.meetsPostQuantum(),
                key.certificates().stream()
                        .map(csca -> presentation(csca, snapshot))
                        .toList(),
                sightings(key, snapshot, files));
    }

    private static AnchorView.Presentation presentation(Evidence.Csca csca, Snapshot snapshot) {
        return new AnchorView.Presentation(
                csca.fingerprint(),
                csca.selfSigned(),
                csca.certificate().subject().toString(),
                csca.certificate().issuer().toString(),
                csca.certificate().validity().notAfter(),
                snapshot.trust().trusts(csca.fingerprint()),
                snapshot.certificate(csca.fingerprint()).orElseThrow().findings());
    }

    private static List<AnchorView.Sighting> sightings(
            KeyTrust key, Snapshot snapshot, Map<String, List<AnchorView.Sighting>> files) {
        var seen = new LinkedHashSet<AnchorView.Sighting>();
        for (Evidence.Csca csca : key.certificates()) {
            if (csca.origin().own()) {
                seen.add(new AnchorView.Sighting("this installation's own CSCA", null, null));
            }
            seen.addAll(files.getOrDefault(csca.fingerprint(), List.of()));
            snapshot.lists().stream()
                    .filter(list -> list.signed().members().contains(csca.fingerprint()))
                    .forEach(list -> seen.add(new AnchorView.Sighting(
                            "the master list by " + list.issuer()
                                    + (snapshot.counts(list) ? "" : ", which does not count"),
                            list.fingerprint(),
                            list.signedAt())));
        }
        return List.copyOf(seen);
    }

    /** The files that held each certificate on its own, and for one that came in no such way, the file that brought it. */
    private Map<String, List<AnchorView.Sighting>> files(List<KeyTrust> keys) {
        String[] fingerprints = Sql.words(keys.stream()
                .flatMap(key -> key.certificates().stream())
                .map(Evidence.Csca::fingerprint)
                .toList());
        return sql
                .sql("""
                select fingerprint, name, sha256, actor, imported_at from store_imports join (
                    select fingerprint, import_id from store_sightings where fingerprint = any (?)
                    union select fingerprint, import_id from store_certificates where fingerprint = any (?)
                ) as seen on import_id = id order by id
                """)
                .param(fingerprints)
                .param(fingerprints)
                .query(Row.as(row -> Map.entry(
                        row.text("fingerprint"),
                        new AnchorView.Sighting(
                                row.text("name") + ", imported by " + row.text("actor"),
                                row.text("sha256"),
                                row.instant("imported_at")))))
                .list()
                .stream()
                .collect(groupingBy(Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, toList())));
    }
}
