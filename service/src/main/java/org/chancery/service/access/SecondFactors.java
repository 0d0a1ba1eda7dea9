package org.chancery.service.access;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.UUID;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Checks officers' one-time codes. Each works once, and after five wrong ones an officer gets one try in five minutes. */
@Component
public final class SecondFactors {
    private final JdbcClient sql;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    SecondFactors(JdbcClient sql, Transactions transactions, Audit audit, Clock clock) {
        this.sql = sql;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    /** Uses the code up. Runs outside the act's transaction, so that a wrong guess stays counted. */
    public void require(Caller.Human officer, String code) {
        require(officer.id(), officer.name(), secret(officer), code);
    }

    void require(UUID person, String name, byte[] secret, String code) {
        Transactions.requireNone();
        countAttempt(person);
        OptionalLong step = Totp.stepOf(code.replace(" ", ""), secret, clock.instant());
        if (step.isEmpty()) {
            transactions.run(
                    () -> audit.record(Caller.Human.actorNamed(name), "second-factor.refused", person, Map.of()));
            throw Problem.invalid("code", "is not the code that your authenticator shows now");
        }
        long lastUsed = sql.sql(
                        "update people set failed_codes = 0, last_code_step = greatest(last_code_step, ?) where id = ? returning old.last_code_step")
                .params(step.getAsLong(), person)
                .query(Long.class)
                .single();
        if (step.getAsLong() <= lastUsed) {
            String used = "was used already; wait for the next";
            throw new Problem(HttpStatus.CONFLICT, "code: " + used, List.of(new Problem.Fault(null, "code", used)));
        }
    }

    private void countAttempt(UUID person) {
        int counted = sql.sql("""
                update people set failed_codes = failed_codes + 1, last_code_at = :now
                where id = :id and (failed_codes < 5 or last_code_at <= :now - interval '5 minutes')
                """)
                .param("id", person)
                .param("now", Sql.time(clock.instant()))
                .update();
        if (counted == 0) {
            throw new Problem(
                    HttpStatus.TOO_MANY_REQUESTS, "After five wrong codes, you have one try in five minutes.");
        }
    }

    private byte[] secret(Caller.Human officer) {
        return sql.sql("select second_factor from sessions where id = ? and second_factor is not null")
                .param(officer.session())
                .query(Row.as(row -> officer.token().box().decrypt(officer.id(), row.bytes("second_factor"))))
                .optional()
                .orElseThrow(() -> Problem.forbidden("This session has no second factor. Sign in again."));
    }
}
