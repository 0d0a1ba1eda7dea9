package org.chancery.service.access;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.chancery.service.transport.Source;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Checks and changes passwords. */
@Component
public final class Credentials {
    private final JdbcClient sql;
    private final Transactions transactions;
    private final Audit audit;
    private final Throttle throttle;

    Credentials(JdbcClient sql, Transactions transactions, Audit audit, Throttle throttle) {
        this.sql = sql;
        this.transactions = transactions;
        this.audit = audit;
        this.throttle = throttle;
    }

    public record Change(
            @NotNull @Size(max = Passwords.MAX_LENGTH) String current,

            @NotNull @Size(min = Passwords.MIN_LENGTH, max = Passwords.MAX_LENGTH)
            String replacement) {
        @Override
        public String toString() {
            return "password change";
        }
    }

    private record Attempt(Person person, Credential credential) {}

    /** Somebody who gave their password, with the second factor that it opened. */
    record Proven(Person person, byte @Nullable [] secondFactor) {
        Instant enrolledAt() {
            return Objects.requireNonNull(person.enrolledAt());
        }
    }

    /** The person, if the password is theirs and they may try now. */
    Optional<Proven> check(String name, String password, Source source) {
        return Passwords.unlessCrowded(() -> prove(name, password, source));
    }

    private Optional<Proven> prove(String name, String password, Source source) {
        Optional<Attempt> attempt = throttle.countAttempt(name.strip().toLowerCase(Locale.ROOT), source)
                .flatMap(this::attemptOn);
        if (attempt.isEmpty()) {
            // Takes as long as a real check, so that the time does not tell which names exist.
            Passwords.hash(password);
            return Optional.empty();
        }
        Person person = attempt.get().person();
        if (!Passwords.matches(password, attempt.get().credential().passwordHash())) {
            transactions.run(() ->
                    audit.record(Caller.Human.actorNamed(person.name()), "password.refused", person.id(), Map.of()));
            return Optional.empty();
        }
        throttle.succeeded(person.id(), source);
        return Optional.of(new Proven(person, attempt.get().credential().openSecondFactor(person.id(), password)));
    }

    public void change(Caller.Human caller, String current, String replacement, Source source) {
        Proven proven = check(caller.name(), current, source)
                .orElseThrow(
                        () -> Problem.invalid("current", "is not your password, or there were too many wrong tries"));
        Credential credential = Credential.of(caller.id(), replacement, proven.secondFactor());
        transactions.run(() -> {
            // Not if a ceremony has voided these credentials meanwhile.
            int changed = sql.sql(
                            "update people set password_hash = ?, second_factor = ? where id = ? and enrolled_at = ?")
                    .param(credential.passwordHash())
                    .param(credential.secondFactor())
                    .params(caller.id(), Sql.time(proven.enrolledAt()))
                    .update();
            if (changed == 0) {
                throw Problem.unauthorized("Your credentials were reset meanwhile.");
            }
            sql.sql("delete from sessions where person_id = ? and id <> ?")
                    .params(caller.id(), caller.session())
                    .update();
            audit.record(caller.actor(), "password.changed", caller.id(), Map.of());
        });
    }

    private Optional<Attempt> attemptOn(UUID person) {
        return sql.sql("select * from people where id = ? and password_hash is not null and disabled_at is null")
                .param(person)
                .query(Row.as(row -> new Attempt(
                        Person.read(row),
                        new Credential(row.text("password_hash"), row.orNull("second_factor", row::bytes)))))
                .optional();
    }
}
