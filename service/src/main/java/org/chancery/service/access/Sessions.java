package org.chancery.service.access;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Role;
import org.chancery.service.api.Words;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.chancery.service.transport.Source;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** People's sessions. They are in the database, so they hold across restarts and replicas. */
@Component
public final class Sessions {
    public static final Duration IDLE_LIMIT = Duration.ofMinutes(15);

    static final String PREFIX = "chancery_session_";
    private static final String CONSOLE_PREFIX = "chancery_console_";
    private static final Duration WORKING_DAY = Duration.ofHours(8);

    // Whoever an identity provider vouches for is no officer in that session, whatever their account says.
    private static final String HOLDER = """
            select p.id, p.name, s.id as session,
                case s.way when 'provider' then array_remove(p.roles, 'officer') else p.roles end as roles
            from sessions s join people p on p.id = s.person_id
            where s.secret_hash = :hash and s.expires_at > :now and p.disabled_at is null and p.enrolled_at = s.enrolled_at
            """;

    private final JdbcClient sql;
    private final Transactions transactions;
    private final Credentials credentials;
    private final SecondFactors secondFactors;
    private final Audit audit;
    private final Clock clock;

    Sessions(
            JdbcClient sql,
            Transactions transactions,
            Credentials credentials,
            SecondFactors secondFactors,
            Audit audit,
            Clock clock) {
        this.sql = sql;
        this.transactions = transactions;
        this.credentials = credentials;
        this.secondFactors = secondFactors;
        this.audit = audit;
        this.clock = clock;
    }

    public record SignIn(
            @NotNull @Size(max = 200) String name,
            @NotNull @Size(max = Passwords.MAX_LENGTH) String password) {
        @Override
        public String toString() {
            return "sign-in";
        }
    }

    public record Session(String token, String name, List<Role> roles, Instant expiresAt) {
        @Override
        public String toString() {
            return "session of " + name;
        }
    }

    /** How a session was opened. One for the API never opens the console, and the others never open the API. */
    private enum Way {
        API,
        CONSOLE,
        PROVIDER
    }

    public Session signIn(SignIn request, Source source) {
        return open(prove(request, source), Way.API);
    }

    /** Whoever has a second factor must give its code too. */
    public Session signInAtConsole(SignIn request, String code, Source source) {
        Credentials.Proven proven = prove(request, source);
        if (proven.secondFactor() != null) {
            if (code.isBlank()) {
                throw Problem.invalid("code", "is needed, since you have an authenticator");
            }
            secondFactors.require(proven.person().id(), proven.person().name(), proven.secondFactor(), code);
        }
        return open(proven, Way.CONSOLE);
    }

    /** A console session for somebody whom an identity provider vouches for. It has no second factor and no officer's role. */
    public Session signInVouchedFor(Person person) {
        if (person.enrolledAt() == null || person.disabledAt() != null) {
            throw Problem.forbidden("The account " + person.name() + " cannot sign in.");
        }
        return open(new Credentials.Proven(person, null), Way.PROVIDER);
    }

    public void signOut(Caller.Human caller) {
        transactions.run(() -> {
            sql.sql("delete from sessions where id = ?").param(caller.session()).update();
            audit.record(caller.actor(), "session.closed", caller.session(), Map.of());
        });
    }

    /** The holder of a console's cookie, unless they were idle for too long. Only what a person does counts as activity. */
    public Optional<Caller.Human> atConsole(Secret secret, boolean active) {
        Optional<Caller.Human> person = holder(secret, "and s.way <> 'api' and s.idle_at > :now");
        if (active && person.isPresent()) {
            sql.sql("update sessions set idle_at = ? where id = ?")
                    .params(
                            Sql.time(clock.instant().plus(IDLE_LIMIT)),
                            person.get().session())
                    .update();
        }
        return person;
    }

    Optional<Caller> holder(Secret secret) {
        return holder(secret, "and s.way = 'api'").map(Caller.class::cast);
    }

    private Optional<Caller.Human> holder(Secret secret, String condition) {
        return sql.sql(HOLDER + condition)
                .param("hash", secret.hash())
                .param("now", Sql.time(clock.instant()))
                .query(Row.as(row -> new Caller.Human(
                        row.id("id"), row.text("name"), row.words("roles", Role.class), row.id("session"), secret)))
                .optional();
    }

    private Credentials.Proven prove(SignIn request, Source source) {
        return credentials
                .check(request.name(), request.password(), source)
                .orElseThrow(
                        () -> Problem.unauthorized(
                                "The name or the password is wrong. After five wrong tries, an account takes one try a minute."));
    }

    private Session open(Credentials.Proven proven, Way way) {
        Person person = proven.person();
        UUID id = Ids.next();
        Secret secret = Secret.generate(way == Way.API ? PREFIX : CONSOLE_PREFIX);
        byte[] secondFactor =
                proven.secondFactor() == null ? null : secret.box().encrypt(person.id(), proven.secondFactor());
        Instant now = clock.instant();
        Instant expiry = now.plus(WORKING_DAY);
        transactions.run(() -> {
            sql.sql("delete from sessions where person_id = ? and (expires_at <= ? or idle_at <= ?)")
                    .params(person.id(), Sql.time(now), Sql.time(now))
                    .update();
            sql.sql("""
                    insert into sessions (id, person_id, enrolled_at, secret_hash, way, expires_at, idle_at, second_factor)
                    values (?, ?, ?, ?, ?, ?, ?, ?)
                    """)
                    .params(
                            id,
                            person.id(),
                            Sql.time(proven.enrolledAt()),
                            secret.hash(),
                            Words.of(way),
                            Sql.time(expiry))
                    .param(way == Way.API ? null : Sql.time(now.plus(IDLE_LIMIT)))
                    .param(secondFactor)
                    .update();
            audit.record(Caller.Human.actorNamed(person.name()), "session.opened", id, Map.of("way", Words.of(way)));
        });
        List<Role> roles = person.roles().stream()
                .filter(role -> way != Way.PROVIDER || role != Role.OFFICER)
                .toList();
        return new Session(secret.text(), person.name(), roles, expiry);
    }
}
