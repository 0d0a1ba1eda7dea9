package org.chancery.service.signer;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.chancery.service.database.GroupCommit;
import org.chancery.service.database.Reserve;
import org.chancery.service.database.Row;
import org.chancery.service.database.Transactions;
import org.chancery.service.highwater.HighWater;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The count of what each Document Signer may still sign. */
@Component
final class Quotas {
    private final JdbcClient sql;
    private final HighWater highWater;
    private final Map<UUID, GroupCommit<UUID, Integer>> singles = new ConcurrentHashMap<>();

    Quotas(JdbcClient sql, HighWater highWater) {
        this.sql = sql;
        this.highWater = highWater;
    }

    /** The server is known by the time of its start. */
    private record Grant(int count, Instant server) {}

    /** Takes up to that many signatures from the limit, and commits this before any is made. */
    int reserve(UUID signer, int wanted) {
        if (wanted == 1) {
            return singles.computeIfAbsent(signer, _ -> new GroupCommit<>(this::reserveOneEach))
                    .join(signer);
        }
        // A chunk takes long enough to outlast a fail-over that loses this commit.
        return take(signer, wanted)
                .filter(made -> made.count() <= 1 || isCovered(made))
                .map(Grant::count)
                .orElse(0);
    }

    /** Gives back what was reserved and never put to the key. */
    void release(UUID signer, int unused) {
        sql.sql("update document_signers set reserved = reserved - ? where id = ?")
                .params(unused, signer)
                .update();
    }

    /** Where a signer has too few left, those who came first get them. */
    private List<Integer> reserveOneEach(List<UUID> sameSigner) {
        // Whichever thread leads the group, urgent signatures may be in it.
        try (var _ = Reserve.urgently()) {
            int granted = take(sameSigner.getFirst(), sameSigner.size())
                    .map(Grant::count)
                    .orElse(0);
            return IntStream.range(0, sameSigner.size())
                    .mapToObj(place -> place < granted ? 1 : 0)
                    .toList();
        }
    }

    private Optional<Grant> take(UUID signer, int wanted) {
        Transactions.requireNone();
        return sql.sql("""
                update document_signers set reserved = least(signature_limit, reserved + ?)
                where id = ? and not (suspended or revoked)
                returning (new.reserved - old.reserved)::int as count, pg_postmaster_start_time() as server
                """)
                .params(wanted, signer)
                .query(Row.as(row -> new Grant(row.integer("count"), row.instant("server"))))
                .optional();
    }

    /** The mark covers a commit only if it was raised on the same server. On another, the grant is given up as wasted. */
    private boolean isCovered(Grant grant) {
        highWater.cover();
        return sql.sql("select pg_postmaster_start_time() as server")
                .query(Row.as(row -> row.instant("server")))
                .single()
                .equals(grant.server());
    }
}
