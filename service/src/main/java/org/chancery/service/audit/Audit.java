package org.chancery.service.audit;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.chancery.service.api.Json;
import org.chancery.service.database.Row;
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

    /** What is to be recorded. The details are kept for ever, so they hold no personal data. */
    public record Act(Actor actor, String action, Object subject, Map<String, ?> details) {
        private String detailsAsJson() {
            var texts = new TreeMap<String, String>();
            details.forEach((name, value) -> texts.put(name, String.valueOf(value)));
            return Json.MAPPER.writeValueAsString(texts);
        }
    }

    /** Must be called in the act's own transaction. */
    public void record(Actor actor, String action, Object subject, Map<String, ?> details) {
        recordEach(List.of(new Act(actor, action, subject, details)));
    }

    /** The same for acts that share a transaction. */
    public void recordEach(List<Act> acts) {
        Transactions.requireOne();
        sql.sql("""
                insert into audit_records (at, actor, action, subject, details)
                select ?, * from unnest(?::text[], ?::text[], ?::text[], ?::text[]) returning id, action, subject
                """)
                .param(Sql.time(clock.instant()))
                .param(acts.stream().map(act -> act.actor().name()).toArray(String[]::new))
                .param(acts.stream().map(Act::action).toArray(String[]::new))
                .param(acts.stream().map(act -> act.subject().toString()).toArray(String[]::new))
                .param(acts.stream().map(Act::detailsAsJson).toArray(String[]::new))
                .query(Row.as(row -> new Recorded(row.number("id"), row.text("action"), row.text("subject"))))
                .list()
                .forEach(events::publishEvent);
    }
}
