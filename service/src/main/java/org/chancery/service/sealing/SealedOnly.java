package org.chancery.service.sealing;

import java.time.Clock;
import org.chancery.service.access.Facility;
import org.chancery.service.batch.Secrecy;
import org.chancery.service.database.Sql;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * A facility is sealed only if it has a sender, and no token that may send or read in the clear. A revoked sender counts,
 * so that taking trust away opens nothing.
 */
@Component
final class SealedOnly implements Secrecy {
    private final JdbcClient sql;
    private final Clock clock;

    SealedOnly(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    @Override
    public boolean isSealedOnly(Facility facility) {
        return sql.sql("""
                select exists (select from seal_senders where facility_id = :facility)
                    and not exists (
                        select from api_tokens
                        where facility_id = :facility and 'submitter' = any (roles) and revoked_at is null and expires_at > :now)
                """)
                .param("facility", facility.id())
                .param("now", Sql.time(clock.instant()))
                .query(Boolean.class)
                .single();
    }
}
