package org.chancery.service.store;

import static java.util.stream.Collectors.joining;

import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import org.chancery.icao.internal.anchoring.Decision;
import org.chancery.icao.internal.anchoring.Evidence;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.icao.internal.anchoring.TrustState;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.approval.Approved;
import org.springframework.stereotype.Component;

/** What the ceremonies about trust share: foretelling what decisions will do, and putting them into force. */
@Component
final class Rulings {
    private static final int MOST_NAMED = 10;

    private final Snapshots snapshots;
    private final Changes changes;
    private final Decisions decisions;
    private final Clock clock;

    Rulings(Snapshots snapshots, Changes changes, Decisions decisions, Clock clock) {
        this.snapshots = snapshots;
        this.changes = changes;
        this.decisions = decisions;
        this.clock = clock;
    }

    /** Checks a request against the store, and gives its decisions. */
    interface Motion {
        List<Decision> decisions(Snapshot store, Decision.Ruling ruling);
    }

    Snapshot store() {
        return snapshots.current();
    }

    /** How the store would stand afterwards. */
    TrustState foretell(Snapshot store, Motion motion) {
        var unsigned = new Decision.Ruling(List.of(), clock.instant());
        return TrustState.of(store.trust().evidence().with(motion.decisions(store, unsigned)));
    }

    void commit(Approved approved, Motion motion, String action, String what) {
        approved.commit(() -> {
            Snapshot before = changes.begin();
            motion.decisions(before, new Decision.Ruling(approved.officers(), clock.instant()))
                    .forEach(decision -> decisions.insert(decision, approved.ceremony()));
            changes.end();
            TrustState.Change change =
                    changes.account(before, snapshots.current(), approved.actor(), approved.ceremony());
            approved.record(action, approved.ceremony(), what + " " + words(change));
            return approved.ceremony();
        });
    }

    static String words(TrustState.Change change) {
        return "Keys that gain trust: " + names(change.gained()) + ". Keys that lose it: " + names(change.lost()) + ".";
    }

    static String names(List<KeyTrust> keys) {
        if (keys.isEmpty()) {
            return "none";
        }
        if (keys.size() > MOST_NAMED) {
            long countries =
                    keys.stream().map(key -> key.id().country()).distinct().count();
            return keys.size() + ", of " + countries + (countries == 1 ? " country" : " countries");
        }
        return keys.stream().map(key -> name(key.face())).collect(joining("; "));
    }

    static String name(Evidence.Csca csca) {
        Certificate certificate = csca.certificate();
        return Columns.text("%s (%s, until %s, SHA-256 %s)"
                .formatted(
                        certificate.subject(),
                        certificate.key().description(),
                        LocalDate.ofInstant(certificate.validity().notAfter(), ZoneOffset.UTC),
                        csca.fingerprint()));
    }
}
