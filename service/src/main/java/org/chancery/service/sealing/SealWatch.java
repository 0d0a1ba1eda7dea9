package org.chancery.service.sealing;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.installation.Watch;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Warns of keys that expire with no successor, since exchanging a new one with the other side takes people and time. */
@Component
final class SealWatch implements Watch {
    private static final Duration NOTICE = Duration.ofDays(60);

    private final JdbcClient sql;

    SealWatch(JdbcClient sql) {
        this.sql = sql;
    }

    @Override
    public List<Warning> warnings(Instant now) {
        return sql.sql("""
                select f.name as facility, owner, max(coalesce(expires_at, 'infinity')) as last_expiry from (
                    select facility_id, 'its own ' || suite || ' key' as owner, expires_at from seal_keys where destroyed_at is null
                    union all
                    select facility_id, 'the key of the sender ' || name, expires_at from seal_senders where revoked_at is null
                ) k join facilities f on f.id = k.facility_id
                group by f.name, owner having max(coalesce(expires_at, 'infinity')) < ?
                """)
                .param(Sql.time(now.plus(NOTICE)))
                .query(Row.as(SealWatch::read))
                .list();
    }

    private static Warning read(Row row) {
        Instant end = row.instant("last_expiry");
        String message = "For the sealed batches of %s, %s is valid only until %s. Exchange a new one."
                .formatted(row.text("facility"), row.text("owner"), end);
        return new Warning("seal-key-expiry", message, end);
    }
}
