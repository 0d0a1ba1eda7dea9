package org.chancery.service.audit;

import java.time.Clock;
import java.util.Map;
import java.util.TreeMap;
import org.chancery.service.api.Json;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Where every act leaves its record. */
@Component
public final class Audit {
    private final JdbcClient sql;
    private final Clock clock;
    private final ApplicationEventPublisher events;

    Audit(JdbcClient sql, Clock clock, ApplicationEventPublisher events) {
        this.sql = sql;
        this.clock = clock;
        this.events = events;
    }

    /** Published in the act's transaction. */
    public record Recorded(long id, String action, String subject) {}

    /** Must be called in the act's own transaction. The details are kept for ever, so they hold no personal data. */
    public void record(Actor actor, String action, Object subject, Map<String, ?> details) {
        Transactions.requireOne();
        var texts = new TreeMap<String, String>();
        details.forEach((name, value) -> texts.put(name, String.valueOf(value)));
        long id = sql.sql(
                        "insert into audit_records (at, actor, action, subject, details) values (?, ?, ?, ?, ?) returning id")
                .params(
                        Sql.time(clock.instant()),
                        actor.name(),
                        action,
                        subject.toString(),
                        Json.MAPPER.writeValueAsString(texts))
                .query(Long.class)
                .single();
        events.publishEvent(new Recorded(id, action, subject.toString()));
    }
}
