package org.chancery.service.access;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * How a new or reset officer gets in. Each officer of the ceremony holds one part of the invitation, and all parts are
 * needed, so none of them can take the account for themselves.
 */
@Component
public final class Invitations {
    private static final Duration VALID_FOR = Duration.ofDays(7);

    private final JdbcClient sql;
    private final People people;
    private final RecoveryCodes recoveryCodes;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    Invitations(
            JdbcClient sql,
            People people,
            RecoveryCodes recoveryCodes,
            Transactions transactions,
            Audit audit,
            Clock clock) {
        this.sql = sql;
        this.people = people;
        this.recoveryCodes = recoveryCodes;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    /** Makes the account an officer's and an administrator's, as the first officers' are, and voids whatever could sign in to it, since an administrator may have known that. */
    public UUID invite(String name, List<String> holders) {
        Transactions.requireOne();
        UUID person = sql.sql("""
                insert into people (id, name, roles, created_at) values (?, ?, '{officer,administrator}', ?)
                on conflict (name) do update set roles = array(select distinct unnest(people.roles || excluded.roles) order by 1),
                    password_hash = null, second_factor = null, enrolled_at = null
                returning id
                """)
                .params(Ids.next(), name, Sql.time(clock.instant()))
                .query(UUID.class)
                .single();
        sql.sql("delete from sessions where person_id = ?").param(person).update();
        recoveryCodes.discard(person);
        sql.sql("delete from invitation_parts where person_id = ?")
                .param(person)
                .update();
        sql.sql(
                        "insert into invitation_parts (person_id, expires_at, holder_id) select ?, ?, id from people where name = any (?)")
                .params(person, Sql.time(clock.instant().plus(VALID_FOR)))
                .param(Sql.words(holders))
                .update();
        return person;
    }

    /** A new secret for the caller's part, in place of any that they drew before. */
    public Secret draw(String name, Caller.Human holder) {
        Secret part = Secret.generate("chancery_invitation_");
        transactions.run(() -> {
            int drawn = sql.sql("""
                    update invitation_parts set secret_hash = ?
                    where holder_id = ? and expires_at > ? and person_id = (select id from people where name = ?)
                    """)
                    .params(part.hash(), holder.id(), Sql.time(clock.instant()), name)
                    .update();
            if (drawn == 0) {
                throw Problem.notFound("open invitation of which you hold a part for", name);
            }
            audit.record(holder.actor(), "invitation.drawn", name, Map.of());
        });
        return part;
    }

    public Person enrol(Enrolment enrolment, List<String> parts) {
        Person person = people.named(enrolment.name())
                .filter(invited -> complete(invited, parts))
                .orElseThrow(Invitations::incomplete);
        Credential credential = enrolment.credential(person.id());
        transactions.run(() -> {
            if (!complete(person, parts)) {
                throw incomplete();
            }
            people.enrol(person.id(), credential);
            audit.record(Caller.Human.actorNamed(person.name()), "officer.enrolled", person.id(), Map.of());
        });
        return people.find(person.id()).orElseThrow();
    }

    private boolean complete(Person person, List<String> parts) {
        byte[][] hashes =
                parts.stream().map(part -> new Secret(part.strip()).hash()).toArray(byte[][]::new);
        List<Boolean> presented = sql.sql("""
                select coalesce(secret_hash = any (?::bytea[]), false) and expires_at > ? as presented
                from invitation_parts where person_id = ? for update
                """)
                .param(hashes)
                .params(Sql.time(clock.instant()), person.id())
                .query(Row.as(row -> row.flag("presented")))
                .list();
        return person.disabledAt() == null && !presented.isEmpty() && !presented.contains(false);
    }

    private static Problem incomplete() {
        return Problem.unauthorized(
                "That is not a whole, open invitation. It takes one part from each officer in its ceremony.");
    }
}
