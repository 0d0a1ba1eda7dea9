package org.chancery.service.access;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Role;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** People's sessions. They are in the database, so they hold across restarts and replicas. */
@Component
public final class Sessions {
    static final String PREFIX = "chancery_session_";
    private static final Duration WORKING_DAY = Duration.ofHours(8);

    private final JdbcClient sql;
    private final Transactions transactions;
    private final Credentials credentials;
    private final Audit audit;
    private final Clock clock;

    Sessions(JdbcClient sql, Transactions transactions, Credentials credentials, Audit audit, Clock clock) {
        this.sql = sql;
        this.transactions = transactions;
        this.credentials = credentials;
        this.audit = audit;
        this.clock = clock;
    }

    public record Session(String token, String name, List<Role> roles, Instant expiresAt) {
        @Override
        public String toString() {
            return "session of " + name;
        }
    }

    public Session signIn(String name, String password) {
        Credentials.Proven proven = credentials
                .check(name, password)
                .orElseThrow(
                        () -> Problem.unauthorized(
                                "The name or the password is wrong. After five wrong tries, an account takes one try a minute."));
        Person person = proven.person();
        UUID id = Ids.next();
        Secret secret = Secret.generate(PREFIX);
        byte[] secondFactor =
                proven.secondFactor() == null ? null : secret.box().encrypt(person.id(), proven.secondFactor());
        Instant now = clock.instant();
        Instant expiry = now.plus(WORKING_DAY);
        transactions.run(() -> {
            sql.sql("delete from sessions where person_id = ? and expires_at <= ?")
                    .params(person.id(), Sql.time(now))
                    .update();
            sql.sql(
                            "insert into sessions (id, person_id, enrolled_at, secret_hash, expires_at, second_factor) values (?, ?, ?, ?, ?, ?)")
                    .params(id, person.id(), Sql.time(proven.enrolledAt()), secret.hash(), Sql.time(expiry))
                    .param(secondFactor)
                    .update();
            audit.record(Caller.Human.actorNamed(person.name()), "session.opened", id, Map.of());
        });
        return new Session(secret.text(), person.name(), person.roles(), expiry);
    }

    public void signOut(Caller.Human caller) {
        transactions.run(() -> {
            sql.sql("delete from sessions where id = ?").param(caller.session()).update();
            audit.record(caller.actor(), "session.closed", caller.session(), Map.of());
        });
    }

    Optional<Caller> holder(Secret secret) {
        return sql.sql("""
                select p.id, p.name, p.roles, s.id as session from sessions s join people p on p.id = s.person_id
                where s.secret_hash = ? and s.expires_at > ? and p.disabled_at is null and p.enrolled_at = s.enrolled_at
                """)
                .params(secret.hash(), Sql.time(clock.instant()))
                .query(Row.<Caller>as(row -> new Caller.Human(
                        row.id("id"), row.text("name"), row.words("roles", Role.class), row.id("session"), secret)))
                .optional();
    }
}
