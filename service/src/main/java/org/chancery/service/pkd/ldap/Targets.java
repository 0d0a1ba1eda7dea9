package org.chancery.service.pkd.ldap;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.chancery.icao.ldif.internal.PkdLayout;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.chancery.service.pkd.Edition;
import org.chancery.service.pkd.Reach;
import org.chancery.service.store.Store;
import org.chancery.service.vault.Keys;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The configured directories, and how far each has come. */
@Component
public final class Targets {
    private static final Duration FIRST_WAIT = Duration.ofSeconds(10);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(10);
    private static final int MOST_DOUBLINGS = 10;

    private final JdbcClient sql;
    private final ChangeQueue queue;
    private final Store store;
    private final Keys keys;
    private final Transactions transactions;
    private final Audit audit;

    Targets(JdbcClient sql, ChangeQueue queue, Store store, Keys keys, Transactions transactions, Audit audit) {
        this.sql = sql;
        this.queue = queue;
        this.store = store;
        this.keys = keys;
        this.transactions = transactions;
        this.audit = audit;
    }

    /**
     * A directory as it stands.
     *
     * @param behind whether the store holds a change that has not reached it
     * @param refused foreign entries that it would not take, which are set aside
     * @param error why the last try failed, or else why an entry was refused
     */
    public record Status(
            String name,
            String url,
            String bindDn,
            String base,
            Edition edition,
            Reach reach,
            boolean behind,
            int waiting,
            int refused,
            @Nullable Instant waitingSince,
            @Nullable Instant deliveredAt,
            @Nullable Instant retryAt,
            @Nullable String error) {}

    public List<Status> statuses() {
        return all().stream().map(this::status).toList();
    }

    /** The password comes with every change, so that nobody can point a stored one at a server of their own. */
    public Status put(DirectorySettings settings, Actor actor) {
        String base = Objects.requireNonNullElse(settings.base(), PkdLayout.DOWNLOAD);
        return put(
                settings.name(),
                new Address(settings.url(), settings.bindDn(), base, settings.trust()),
                settings.password(),
                Objects.requireNonNullElse(settings.edition(), Edition.CONFORMANT),
                Objects.requireNonNullElse(settings.reach(), Reach.OWN),
                actor);
    }

    private Status put(String name, Address address, String password, Edition edition, Reach reach, Actor actor) {
        address.check();
        byte[] sealed = keys.personalDataKey().seal(password.getBytes(UTF_8), Target.sealingContext(name, address));
        transactions.run(() -> {
            sql.sql("delete from directories where name = ? and (url, base) <> (?, ?)")
                    .params(name, address.url(), address.base())
                    .update();
            int stored = sql.sql("""
                    insert into directories (id, name, url, base, bind_dn, trust, sealed_password, edition, reach)
                    select ?, ?, ?, ?, ?, cast(? as bytea), ?, ?, ?
                    where not exists (select from directories where (url, base) = (?, ?) and name <> ?)
                    on conflict (name) do update
                    set bind_dn = excluded.bind_dn, trust = excluded.trust, sealed_password = excluded.sealed_password,
                        edition = excluded.edition, reach = excluded.reach, queued_version = null, retry_at = null
                    """)
                    .params(Ids.next(), name, address.url(), address.base(), address.bindDn())
                    .param(address.trust())
                    .params(sealed, edition.toString(), reach.toString(), address.url(), address.base(), name)
                    .update();
            if (stored == 0) {
                throw Problem.conflict(
                        "Another directory of this PKD has that URL and base, and the two would undo each other's work.");
            }
            audit.record(
                    actor,
                    "directory.configured",
                    name,
                    Map.of(
                            "url",
                            address.url(),
                            "base",
                            address.base(),
                            "bindDn",
                            address.bindDn(),
                            "edition",
                            edition,
                            "reach",
                            reach));
        });
        return status(named(name));
    }

    /** What was published stays in the directory. */
    public void remove(String name, Actor actor) {
        transactions.run(() -> {
            sql.sql("delete from directories where id = ?")
                    .param(named(name).id())
                    .update();
            audit.record(actor, "directory.removed", name, Map.of());
        });
    }

    /** Tries again at once, and queues every entry anew: also for a directory that was emptied or restored. */
    public Status resend(String name, Actor actor) {
        transactions.run(() -> {
            UUID id = named(name).id();
            sql.sql("update directories set queued_version = null, retry_at = null where id = ?")
                    .param(id)
                    .update();
            queue.doubt(id);
            audit.record(actor, "directory.resent", name, Map.of());
        });
        return status(named(name));
    }

    List<Target> all() {
        return sql.sql("select * from directories order by name")
                .query(Row.as(Targets::read))
                .list();
    }

    String password(Target target) {
        return new String(
                keys.personalDataKey()
                        .open(target.sealedPassword(), Target.sealingContext(target.name(), target.address())),
                UTF_8);
    }

    /** Begins to fill the queue. Whatever is changed in the settings from now on undoes the mark, and so starts it again. */
    UUID markFilling(Target target) {
        UUID mark = Ids.next();
        sql.sql("update directories set queued_version = ? where id = ? and edition = ? and reach = ?")
                .params(
                        mark,
                        target.id(),
                        target.edition().toString(),
                        target.reach().toString())
                .update();
        return mark;
    }

    void filled(Target target, UUID mark, UUID version) {
        sql.sql("update directories set queued_version = ? where id = ? and queued_version = ?")
                .params(version, target.id(), mark)
                .update();
    }

    void delivered(Target target, int changes, Instant now) {
        transactions.run(() -> {
            sql.sql("update directories set failures = 0, retry_at = null, error = null, delivered_at = ? where id = ?")
                    .params(Sql.time(now), target.id())
                    .update();
            audit.record(Actor.SYSTEM, "directory.published", target.name(), Map.of("changes", changes));
        });
    }

    /** The waits double, so that a wrong password does not lock the account. */
    void failed(Target target, String error, Instant now) {
        Duration doubled = FIRST_WAIT.multipliedBy(1L << Math.min(target.failures(), MOST_DOUBLINGS));
        Instant retryAt = now.plus(Collections.min(List.of(doubled, LONGEST_WAIT)));
        sql.sql(
                        "update directories set failures = failures + 1, retry_at = ?, error = ? where id = ? and sealed_password = ?")
                .params(Sql.time(retryAt), error, target.id(), target.sealedPassword())
                .update();
    }

    private Target named(String name) {
        return all().stream()
                .filter(target -> target.name().equals(name))
                .findFirst()
                .orElseThrow(() -> Problem.notFound("directory", name));
    }

    private Status status(Target target) {
        ChangeQueue.Backlog backlog = queue.backlog(target.id());
        Address address = target.address();
        return new Status(
                target.name(),
                address.url(),
                address.bindDn(),
                address.base(),
                target.edition(),
                target.reach(),
                backlog.waiting() > 0 || !store.version().equals(target.queuedVersion()),
                backlog.waiting(),
                backlog.refused(),
                backlog.since(),
                target.deliveredAt(),
                target.retryAt(),
                target.error() != null ? target.error() : backlog.refusal());
    }

    private static Target read(Row row) {
        return new Target(
                row.id("id"),
                row.text("name"),
                new Address(row.text("url"), row.text("bind_dn"), row.text("base"), row.orNull("trust", row::bytes)),
                row.bytes("sealed_password"),
                row.word("edition", Edition.class),
                row.word("reach", Reach.class),
                row.orNull("queued_version", row::id),
                row.integer("failures"),
                row.orNull("retry_at", row::instant),
                row.orNull("error", row::text),
                row.orNull("delivered_at", row::instant));
    }
}
