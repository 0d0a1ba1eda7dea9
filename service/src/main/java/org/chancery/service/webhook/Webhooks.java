package org.chancery.service.webhook;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Cipherbox;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.chancery.service.vault.Keys;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Where each facility's announcements go. No request but an administrator's ever names a target. */
@Component
public final class Webhooks {
    private static final String SELECT =
            "select w.*, " + Facility.COLUMNS + " from webhooks w join facilities f on f.id = w.facility_id ";
    private static final int SECRET_BYTES = 32;

    private final JdbcClient sql;
    private final Keys keys;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    Webhooks(JdbcClient sql, Keys keys, Transactions transactions, Audit audit, Clock clock) {
        this.sql = sql;
        this.keys = keys;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    public record Webhook(
            UUID id,
            String facility,
            String url,
            Instant createdAt,
            @Nullable Instant removedAt) {}

    /** Returns the secret, in the form that libraries for Standard Webhooks take. */
    public String create(UUID id, Facility facility, String url, Actor actor) {
        URI target = target(url);
        byte[] secret = Cipherbox.random(SECRET_BYTES);
        byte[] sealed = keys.personalDataKey().seal(secret, context(id));
        transactions.run(() -> {
            sql.sql("insert into webhooks (id, facility_id, url, sealed, created_at) values (?, ?, ?, ?, ?)")
                    .params(id, facility.id(), target.toString(), sealed, Sql.time(clock.instant()))
                    .update();
            // The rest of the URL may hold the receiver's own secret.
            audit.record(
                    actor, "webhook.created", id, Map.of("facility", facility.name(), "host", target.getAuthority()));
        });
        return "whsec_" + Base64.getEncoder().encodeToString(secret);
    }

    /** What it has not yet received is given up. */
    public void remove(UUID id, Actor actor) {
        Webhook webhook = get(id);
        transactions.run(() -> {
            int changed = sql.sql("update webhooks set removed_at = ? where id = ? and removed_at is null")
                    .params(Sql.time(clock.instant()), id)
                    .update();
            if (changed > 0) {
                audit.record(actor, "webhook.removed", id, Map.of("facility", webhook.facility()));
            }
        });
    }

    public Webhook get(UUID id) {
        return find(id).orElseThrow(() -> Problem.notFound("webhook", id));
    }

    public Optional<Webhook> find(UUID id) {
        return sql.sql(SELECT + "where w.id = ?")
                .param(id)
                .query(Row.as(Webhooks::read))
                .optional();
    }

    public Page<Webhook> page(Paging paging) {
        var found = sql.sql(SELECT + "where w.id > ? order by w.id limit ?")
                .params(paging.afterId(), paging.fetch())
                .query(Row.as(Webhooks::read))
                .list();
        return paging.page(found, Webhook::id);
    }

    List<Webhook> of(Facility facility) {
        return sql.sql(SELECT + "where w.facility_id = ? and w.removed_at is null")
                .param(facility.id())
                .query(Row.as(Webhooks::read))
                .list();
    }

    /** Asks the vault. */
    byte[] secret(UUID id) {
        byte[] sealed = sql.sql("select sealed from webhooks where id = ?")
                .param(id)
                .query(Row.as(row -> row.bytes("sealed")))
                .single();
        return keys.personalDataKey().open(sealed, context(id));
    }

    private static URI target(String url) {
        URI target;
        try {
            target = new URI(url);
        } catch (URISyntaxException e) {
            throw Problem.invalid("url", "is no URL: " + e.getReason());
        }
        boolean web = "https".equals(target.getScheme()) || "http".equals(target.getScheme());
        if (!web || target.getHost() == null || target.getPort() == 0 || target.getPort() > 65_535) {
            throw Problem.invalid("url", "must be an https or http URL with a host, and a valid port if any");
        }
        if (target.getUserInfo() != null || target.getFragment() != null) {
            throw Problem.invalid("url", "must have no user, password or fragment, since none would be sent");
        }
        return target;
    }

    private static byte[] context(UUID id) {
        return ("webhook " + id).getBytes(StandardCharsets.US_ASCII);
    }

    private static Webhook read(Row row) {
        return new Webhook(
                row.id("id"),
                row.text("facility_name"),
                row.text("url"),
                row.instant("created_at"),
                row.orNull("removed_at", row::instant));
    }
}
