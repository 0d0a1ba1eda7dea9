package org.chancery.service.webhook;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.installation.Watch;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Each announcement to each webhook, and how far it has come. */
@Component
public final class Deliveries implements Watch {
    private static final Duration PATIENCE = Duration.ofMinutes(15);

    private final JdbcClient sql;
    private final Clock clock;

    Deliveries(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    /**
     * One announcement to one target.
     *
     * @param data the JSON that the body carries
     * @param failure why the last attempt failed
     */
    public record Delivery(
            UUID id,
            UUID webhook,
            String type,
            @Nullable UUID batch,
            String data,
            Instant createdAt,
            int attempts,
            @Nullable String failure,
            @Nullable Instant deliveredAt) {}

    public Page<Delivery> page(UUID webhook, Paging paging) {
        var found = sql.sql("select * from webhook_deliveries where webhook_id = ? and id > ? order by id limit ?")
                .params(webhook, paging.afterId(), paging.fetch())
                .query(Row.as(Deliveries::read))
                .list();
        return paging.page(found, Delivery::id);
    }

    public Optional<Delivery> find(UUID id) {
        return sql.sql("select * from webhook_deliveries where id = ?")
                .param(id)
                .query(Row.as(Deliveries::read))
                .optional();
    }

    @Override
    public List<Warning> warnings(Instant now) {
        return sql.sql("""
                select w.id, count(*) as waiting, min(d.created_at) as since
                from webhook_deliveries d join webhooks w on w.id = d.webhook_id
                where d.delivered_at is null and w.removed_at is null group by w.id having min(d.created_at) < ?
                """)
                .param(Sql.time(now.minus(PATIENCE)))
                .query(Row.as(row -> new Warning(
                        "webhook-undelivered",
                        "The webhook %s has not taken %d of its announcements, the first of %s. See why: chancery webhook deliveries %1$s"
                                .formatted(row.id("id"), row.integer("waiting"), row.instant("since")),
                        row.instant("since"))))
                .list();
    }

    /** Whether the webhook's latest announcement of this kind about the batch said the same. */
    boolean repeats(UUID webhook, String type, UUID batch, String data) {
        return sql.sql(
                        "select data = ? from webhook_deliveries where webhook_id = ? and type = ? and batch_id = ? order by id desc limit 1")
                .params(data, webhook, type, batch)
                .query(Boolean.class)
                .optional()
                .orElse(false);
    }

    void insert(UUID id, UUID webhook, String type, @Nullable UUID batch, String data) {
        sql.sql(
                        "insert into webhook_deliveries (id, webhook_id, type, batch_id, data, created_at) values (?, ?, ?, ?, ?, ?)")
                .params(id, webhook, type)
                .param(batch)
                .params(data, Sql.time(clock.instant()))
                .update();
    }

    void failed(UUID id, String failure) {
        sql.sql("update webhook_deliveries set attempts = attempts + 1, failure = ? where id = ?")
                .params(failure, id)
                .update();
    }

    void delivered(UUID id) {
        sql.sql("update webhook_deliveries set attempts = attempts + 1, failure = null, delivered_at = ? where id = ?")
                .params(Sql.time(clock.instant()), id)
                .update();
    }

    private static Delivery read(Row row) {
        return new Delivery(
                row.id("id"),
                row.id("webhook_id"),
                row.text("type"),
                row.orNull("batch_id", row::id),
                row.text("data"),
                row.instant("created_at"),
                row.integer("attempts"),
                row.orNull("failure", row::text),
                row.orNull("delivered_at", row::instant));
    }
}
