package org.chancery.service.store;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.icao.internal.anchoring.TrustState;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Transactions;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Lets one transaction at a time change the store, and tells of what that did to trust. */
@Component
final class Changes {
    private final JdbcClient sql;
    private final Snapshots snapshots;
    private final Audit audit;

    Changes(JdbcClient sql, Snapshots snapshots, Audit audit) {
        this.sql = sql;
        this.snapshots = snapshots;
        this.audit = audit;
    }

    /** Waits for the change under way. Readers never wait. */
    Snapshot begin() {
        Transactions.requireOne();
        sql.sql("select version from store_state for update").query(UUID.class).single();
        return snapshots.current();
    }

    /** The version is random, so that one which is rolled back never comes again. */
    void end() {
        sql.sql("update store_state set version = gen_random_uuid()").update();
    }

    /** Audits the keys that gained or lost trust, if there are any. The cause is an import or a ceremony. */
    TrustState.Change account(Snapshot before, Snapshot after, Actor actor, UUID cause) {
        TrustState.Change change = after.trust().since(before.trust());
        if (!change.gained().isEmpty() || !change.lost().isEmpty()) {
            audit.record(
                    actor,
                    "trust.changed",
                    cause,
                    Map.of("gained", faces(change.gained()), "lost", faces(change.lost())));
        }
        return change;
    }

    private static List<String> faces(List<KeyTrust> keys) {
        return keys.stream().map(key -> key.face().fingerprint()).toList();
    }
}
