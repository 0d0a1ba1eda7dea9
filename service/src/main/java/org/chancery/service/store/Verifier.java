package org.chancery.service.store;

import static java.util.stream.Collectors.toMap;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.cms.SignerId;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.inspect.VerificationReport;
import org.chancery.icao.internal.anchoring.Evidence;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.trust.Anchors;
import org.chancery.icao.trust.Holdings;
import org.chancery.icao.trust.PassiveAuthentication;
import org.chancery.icao.trust.Policy;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.service.database.Row;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Passive authentication against the store. Nothing of a document is kept, logged or audited. */
@Component
public final class Verifier {
    private static final int MOST_NAMESAKES = 20;

    private final JdbcClient sql;
    private final Snapshots snapshots;
    private final Store store;
    private final Requirements requirements;
    private volatile @Nullable Prepared prepared;

    Verifier(JdbcClient sql, Snapshots snapshots, Store store, Requirements requirements) {
        this.sql = sql;
        this.snapshots = snapshots;
        this.store = store;
        this.requirements = requirements;
    }

    private record Prepared(
            UUID version, PassiveAuthentication authentication, Map<String, LocalDate> postQuantumFrom) {}

    /** The hashes stand in for the data groups that are not among the files. */
    public VerificationReport verify(
            DocumentFiles files, Map<Integer, byte[]> hashes, Instant at, boolean requirePostQuantum) {
        Prepared current = prepared();
        var policy = new Policy(requirePostQuantum, current.postQuantumFrom());
        return VerificationReport.of(current.authentication().check(files, hashes, at, policy), at);
    }

    private Prepared prepared() {
        Snapshot snapshot = snapshots.current();
        Prepared current = prepared;
        if (current == null || !current.version().equals(snapshot.version())) {
            current = new Prepared(
                    snapshot.version(),
                    new PassiveAuthentication(Anchors.of(snapshot.trust()), new Stored(snapshot)),
                    Map.copyOf(requirements.all().stream()
                            .collect(toMap(Requirements.Requirement::country, Requirements.Requirement::from))));
            prepared = current;
        }
        return current;
    }

    /** Fetches by index what one document needs, so the size of the store does not matter. */
    private final class Stored implements Holdings {
        private final Snapshot snapshot;

        Stored(Snapshot snapshot) {
            this.snapshot = snapshot;
        }

        @Override
        public List<Crl> crls(String country) {
            return store.crlsOf(country).stream().map(Evidence.SignedCrl::crl).toList();
        }

        @Override
        public List<DeviationList> deviationLists(String country) {
            return snapshot.lists().stream()
                    .filter(list -> list.kind() == ObjectKind.DEVIATION_LIST
                            && list.country().equals(country))
                    .filter(list -> snapshot.summary(list).status() == Force.CURRENT)
                    .map(list ->
                            DeviationList.read(store.encoded(list.fingerprint()).orElseThrow()))
                    .toList();
        }

        @Override
        public List<Certificate> documentSigners(SignerId id) {
            JdbcClient.StatementSpec query = switch (id) {
                case SignerId.IssuerAndSerial(var issuer, var serial) ->
                    select("issuer_hint = ? and serial = ?").params(Columns.hint(issuer), Columns.serial(serial));
                case SignerId.SubjectKey(var identifier) ->
                    select("key_hint = ?").param(Columns.hint(identifier));
            };
            return query.query(Row.as(row -> Certificate.read(row.bytes("encoded")))).list().stream()
                    .filter(id::names)
                    .toList();
        }

        private JdbcClient.StatementSpec select(String condition) {
            return sql.sql("select encoded from store_certificates where " + condition
                    + " and anchor is null order by signed_by = '{}' limit " + MOST_NAMESAKES);
        }
    }
}
