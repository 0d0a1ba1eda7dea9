package org.chancery.service.sealing;

import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.seal.SealCertificate;
import org.chancery.seal.Suite;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The OpenPGP keys whose batches a facility takes, and to which it seals their results. */
@Component
public final class Senders {
    private static final String SELECT =
            "select s.*, " + Facility.COLUMNS + " from seal_senders s join facilities f on f.id = s.facility_id ";

    private final JdbcClient sql;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    Senders(JdbcClient sql, Transactions transactions, Audit audit, Clock clock) {
        this.sql = sql;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    /** A sender at one facility. {@code certificate} is its armored public key. */
    public record Sender(
            UUID id,
            String name,
            String facility,
            Suite suite,
            String fingerprint,
            String certificate,
            Instant registeredAt,
            @Nullable Instant expiresAt,
            @Nullable Instant revokedAt) {

        SealCertificate key() {
            return SealCertificate.read(certificate.getBytes(StandardCharsets.UTF_8));
        }
    }

    /** At once and for good. It takes trust away, so one person may do it. */
    public void revoke(UUID id, Actor actor) {
        Sender sender = find(id).orElseThrow(() -> Problem.notFound("sender", id));
        transactions.run(() -> {
            int changed = sql.sql("update seal_senders set revoked_at = ? where id = ? and revoked_at is null")
                    .params(Sql.time(clock.instant()), id)
                    .update();
            if (changed > 0) {
                audit.record(actor, "sender.revoked", id, Map.of("fingerprint", sender.fingerprint()));
            }
        });
    }

    public Page<Sender> page(Paging paging) {
        var found = sql.sql(SELECT + "where s.id > ? order by s.id limit ?")
                .param(paging.afterId())
                .param(paging.fetch())
                .query(Row.as(Senders::read))
                .list();
        return paging.page(found, Sender::id);
    }

    Optional<Sender> find(UUID id) {
        return sql.sql(SELECT + "where s.id = ?")
                .param(id)
                .query(Row.as(Senders::read))
                .optional();
    }

    /** The revoked ones too, so that a refusal can say so. */
    List<Sender> of(Facility facility) {
        return sql.sql(SELECT + "where s.facility_id = ? order by s.id")
                .param(facility.id())
                .query(Row.as(Senders::read))
                .list();
    }

    Optional<Sender> withKey(Facility facility, String fingerprint) {
        return of(facility).stream()
                .filter(sender -> sender.fingerprint().equals(fingerprint))
                .findFirst();
    }

    /** Throws if the sender is revoked, and otherwise keeps it from being so until the transaction ends. */
    void hold(UUID id) {
        Transactions.requireOne();
        requireStanding(sql.sql(SELECT + "where s.id = ? for share of s")
                .param(id)
                .query(Row.as(Senders::read))
                .single());
    }

    static void requireStanding(Sender sender) {
        if (sender.revokedAt() != null) {
            throw Problem.conflict("The key %s of the sender %s was revoked here at %s."
                    .formatted(sender.fingerprint(), sender.name(), sender.revokedAt()));
        }
    }

    /** Adds the key, or stores a later copy of it. */
    UUID register(String name, Facility facility, SealCertificate key) {
        Instant now = clock.instant();
        return sql.sql("""
                insert into seal_senders (id, name, facility_id, suite, fingerprint, certificate, registered_at, expires_at)
                values (?, ?, ?, ?, ?, ?, ?, ?)
                on conflict (facility_id, fingerprint) do update
                set name = excluded.name, certificate = excluded.certificate, expires_at = excluded.expires_at
                returning id
                """)
                .params(Ids.next(), name, facility.id(), key.suite().toString(), key.fingerprint(), key.armored())
                .param(Sql.time(now))
                .param(key.expiry(now).map(Sql::time).orElse(null))
                .query(Row.as(row -> row.id("id")))
                .single();
    }

    private static Sender read(Row row) {
        return new Sender(
                row.id("id"),
                row.text("name"),
                row.text("facility_name"),
                row.word("suite", Suite.class),
                row.text("fingerprint"),
                row.text("certificate"),
                row.instant("registered_at"),
                row.orNull("expires_at", row::instant),
                row.orNull("revoked_at", row::instant));
    }
}
