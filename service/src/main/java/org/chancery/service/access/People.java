package org.chancery.service.access;

import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Role;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The accounts. */
@Component
public final class People {
    private final JdbcClient sql;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    People(JdbcClient sql, Transactions transactions, Audit audit, Clock clock) {
        this.sql = sql;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    public Person create(UUID id, String name, List<Role> roles, Credential credential, Actor actor) {
        OffsetDateTime now = Sql.time(clock.instant());
        return transactions.get(() -> {
            Person person = sql.sql("""
                    insert into people (id, name, roles, created_at, enrolled_at, password_hash, second_factor)
                    values (?, ?, ?, ?, ?, ?, ?)
                    on conflict do nothing returning *
                    """)
                    .params(id, name, Sql.words(roles), now, now, credential.passwordHash())
                    .param(credential.secondFactor())
                    .query(Row.as(Person::read))
                    .optional()
                    .orElseThrow(() -> Problem.conflict("There is already a person named " + name + "."));
            audit.record(actor, "person.created", id, Map.of("name", name, "roles", roles));
            return person;
        });
    }

    public void disable(String name, Actor actor) {
        Person person = named(name).orElseThrow(() -> Problem.notFound("person named", name));
        if (person.roles().contains(Role.OFFICER)) {
            throw Problem.forbidden("One person alone cannot disable an officer: chancery officer remove");
        }
        transactions.run(() -> {
            int changed = sql.sql("update people set disabled_at = ? where id = ? and disabled_at is null")
                    .params(Sql.time(clock.instant()), person.id())
                    .update();
            if (changed > 0) {
                audit.record(actor, "person.disabled", person.id(), Map.of("name", name));
            }
        });
    }

    /** Sets the credentials, which ends any invitation and, as sessions name their enrolment, every session. */
    void enrol(UUID person, Credential credential) {
        sql.sql("delete from sign_in_places where person_id = ?").param(person).update();
        sql.sql("delete from invitation_parts where person_id = ?")
                .param(person)
                .update();
        sql.sql("""
                update people set password_hash = ?, second_factor = ?, enrolled_at = ?, failed_attempts = 0, failed_codes = 0
                where id = ?
                """)
                .param(credential.passwordHash())
                .param(credential.secondFactor())
                .params(Sql.time(clock.instant()), person)
                .update();
    }

    /** For the ceremony that approved it. */
    public UUID removeOfficer(String name) {
        return sql.sql("update people set disabled_at = ? where name = ? returning id")
                .params(Sql.time(clock.instant()), name)
                .query(UUID.class)
                .single();
    }

    /** Makes every other change to the officers or their quorum wait for this transaction. */
    public void lockOfficers() {
        Transactions.requireOne();
        sql.sql("select pg_advisory_xact_lock(hashtext('officers'))").query().listOfRows();
    }

    /** The names of those who can approve. */
    public List<String> enrolledOfficers() {
        return sql.sql(
                        "select name from people where 'officer' = any (roles) and enrolled_at is not null and disabled_at is null")
                .query(Row.as(row -> row.text("name")))
                .list();
    }

    public Optional<Person> find(UUID id) {
        return sql.sql("select * from people where id = ?")
                .param(id)
                .query(Row.as(Person::read))
                .optional();
    }

    public Page<Person> page(Paging paging) {
        var people = sql.sql("select * from people where id > ? order by id limit ?")
                .params(paging.afterId(), paging.fetch())
                .query(Row.as(Person::read))
                .list();
        return paging.page(people, Person::id);
    }

    public Optional<Person> named(String name) {
        return sql.sql("select * from people where name = ?")
                .param(name)
                .query(Row.as(Person::read))
                .optional();
    }
}
