package org.chancery.service.access;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Row;
import org.chancery.service.database.Transactions;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.Watch;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Each officer's code on paper, which stands for that officer in a {@link Recoveries recovery} and for nothing else. */
@Component
public final class RecoveryCodes implements Watch {
    private final JdbcClient sql;
    private final SecondFactors secondFactors;
    private final Installations installations;
    private final Transactions transactions;
    private final Audit audit;

    RecoveryCodes(
            JdbcClient sql,
            SecondFactors secondFactors,
            Installations installations,
            Transactions transactions,
            Audit audit) {
        this.sql = sql;
        this.secondFactors = secondFactors;
        this.installations = installations;
        this.transactions = transactions;
        this.audit = audit;
    }

    /** In place of the officer's last one. It shows that they are not locked out, so it ends a recovery of their account. */
    public Secret draw(Caller.Human officer, String secondFactor) {
        secondFactors.require(officer, secondFactor);
        Secret code = Secret.generate("chancery_recovery_");
        transactions.run(() -> {
            discard(officer.id());
            sql.sql("insert into recovery_codes (person_id, secret_hash) values (?, ?)")
                    .params(officer.id(), code.hash())
                    .update();
            audit.record(officer.actor(), "recovery-code.drawn", officer.id(), Map.of());
        });
        return code;
    }

    /** Voids an officer's code, what was vouched with it, and what was vouched for that officer. */
    void discard(UUID officer) {
        Transactions.requireOne();
        sql.sql("delete from recovery_codes where person_id = ?").param(officer).update();
        sql.sql("delete from recovery_parts where person_id = ?").param(officer).update();
    }

    Optional<Person> owner(Secret code) {
        return sql.sql(
                        "select p.* from recovery_codes c join people p on p.id = c.person_id where c.secret_hash = ? and p.disabled_at is null")
                .param(code.hash())
                .query(Row.as(Person::read))
                .optional();
    }

    @Override
    public List<Warning> warnings(Instant now) {
        if (installations.current().purpose() != Installation.Purpose.PRODUCTION) {
            return List.of();
        }
        return sql.sql("""
                select name from people p where 'officer' = any (roles) and enrolled_at is not null and disabled_at is null
                  and not exists (select from recovery_codes c where c.person_id = p.id) order by name
                """)
                .query(Row.as(row -> new Warning(
                        "recovery-code-missing",
                        row.text("name") + " has no recovery code: chancery officer recovery-code",
                        null)))
                .list();
    }
}
