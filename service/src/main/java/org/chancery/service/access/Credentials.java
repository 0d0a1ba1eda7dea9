package org.chancery.service.access;

import java.time.Clock;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Checks and changes passwords. After five wrong ones in a row, an account takes one try a minute. */
@Component
public final class Credentials {
    private final JdbcClient sql;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    Credentials(JdbcClient sql, Transactions transactions, Audit audit, Clock clock) {
        this.sql = sql;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    private record Attempt(Person person, String passwordHash) {}

    /** The person, if the password is theirs and they may try now. */
    Optional<Person> check(String name, String password) {
        Optional<Attempt> attempt = countAttempt(name.strip().toLowerCase(Locale.ROOT));
        if (attempt.isEmpty()) {
            // Takes as long as a real check, so that the time does not tell which names exist.
            Passwords.hash(password);
            return Optional.empty();
        }
        Person person = attempt.get().person();
        if (!Passwords.matches(password, attempt.get().passwordHash())) {
            transactions.run(() ->
                    audit.record(Caller.Human.actorNamed(person.name()), "password.refused", person.id(), Map.of()));
            return Optional.empty();
        }
        sql.sql("update people set failed_attempts = 0 where id = ?")
                .param(person.id())
                .update();
        return Optional.of(person);
    }

    public void change(Caller.Human caller, String current, String replacement) {
        if (check(caller.name(), current).isEmpty()) {
            throw Problem.invalid("current", "is not your password, or there were too many wrong tries");
        }
        String hash = Passwords.hash(replacement);
        transactions.run(() -> {
            sql.sql("update people set password_hash = ? where id = ?")
                    .params(hash, caller.id())
                    .update();
            sql.sql("delete from sessions where person_id = ? and id <> ?")
                    .params(caller.id(), caller.session())
                    .update();
            audit.record(caller.actor(), "password.changed", caller.id(), Map.of());
        });
    }

    /** Counted as failed before it is checked, so that guesses sent at once gain nothing. */
    private Optional<Attempt> countAttempt(String name) {
        return sql.sql("""
                update people set failed_attempts = failed_attempts + 1, last_attempt_at = :now
                where name = :name and disabled_at is null
                    and (failed_attempts < 5 or last_attempt_at <= :now - interval '1 minute')
                returning *
                """)
                .param("name", name)
                .param("now", Sql.time(clock.instant()))
                .query(Row.as(row -> new Attempt(Person.read(row), row.text("password_hash"))))
                .optional();
    }
}
