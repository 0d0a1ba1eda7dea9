package org.chancery.service.access;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.installation.Watch;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Sounds before a machine loses its way in, unless a later credential has the same name. */
@Component
final class CertificateWatch implements Watch {
    private static final Duration NOTICE = Duration.ofDays(30);

    private final JdbcClient sql;

    CertificateWatch(JdbcClient sql) {
        this.sql = sql;
    }

    @Override
    public List<Warning> warnings(Instant now) {
        return sql.sql("""
                        select t.name, t.expires_at, f.name as facility
                        from api_tokens t join facilities f on f.id = t.facility_id
                        where t.certificate_hash is not null and t.revoked_at is null and t.expires_at < ?
                            and not exists (
                                select from api_tokens later
                                where later.facility_id = t.facility_id and later.name = t.name
                                    and later.revoked_at is null and later.expires_at > t.expires_at)
                        """)
                .param(Sql.time(now.plus(NOTICE)))
                .query(Row.as(row -> warning(row, now)))
                .list();
    }

    private static Warning warning(Row row, Instant now) {
        Instant end = row.instant("expires_at");
        String message = "The client certificate of %s at %s %s at %s. Register its next one, or revoke it."
                .formatted(row.text("name"), row.text("facility"), now.isBefore(end) ? "runs out" : "ran out", end);
        return new Warning("client-certificate", message, end);
    }
}
