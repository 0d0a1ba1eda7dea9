package org.chancery.service.oidc;

import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.People;
import org.chancery.service.access.Person;
import org.chancery.service.access.Sessions;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Role;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The accounts of people whom the provider vouches for. Their names end in a way that no local name can. */
@Component
public final class ProvidedAccounts {
    private static final String SUFFIX = "@oidc";
    private static final int LONGEST_NAME = 50;

    private final JdbcClient sql;
    private final People people;
    private final Sessions sessions;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    ProvidedAccounts(
            JdbcClient sql, People people, Sessions sessions, Transactions transactions, Audit audit, Clock clock) {
        this.sql = sql;
        this.people = people;
        this.sessions = sessions;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    /** The roles are those of this sign-in, also in the person's other sessions. */
    public Sessions.Session signIn(IdentityProvider.Identity identity) {
        return transactions
                .get(() -> account(identity))
                .filter(person -> !person.roles().isEmpty())
                .map(sessions::signInVouchedFor)
                .orElseThrow(() -> Problem.forbidden("The identity provider knows you, but gives you no role here."));
    }

    private Optional<Person> account(IdentityProvider.Identity identity) {
        List<Role> roles = identity.roles().stream().sorted().toList();
        sql.sql("select pg_advisory_xact_lock(hashtext('provided accounts'))")
                .query()
                .listOfRows();
        Optional<Person> known = sql.sql("select id from people where provider_subject = ?")
                .param(identity.subject())
                .query(Row.as(row -> row.id("id")))
                .optional()
                .flatMap(people::find);
        if (known.isEmpty()) {
            return roles.isEmpty() ? Optional.empty() : people.find(create(identity, roles));
        }
        Person person = known.get();
        if (!person.roles().equals(roles)) {
            sql.sql("update people set roles = ? where id = ?")
                    .param(Sql.words(roles))
                    .param(person.id())
                    .update();
            audit.record(
                    Caller.Human.actorNamed(person.name()),
                    "person.roles-provided",
                    person.id(),
                    Map.of("roles", roles));
        }
        return people.find(person.id());
    }

    private UUID create(IdentityProvider.Identity identity, List<Role> roles) {
        UUID id = Ids.next();
        String name = freeName(identity.name());
        OffsetDateTime now = Sql.time(clock.instant());
        sql.sql(
                        "insert into people (id, name, provider_subject, created_at, enrolled_at, roles) values (?, ?, ?, ?, ?, ?)")
                .params(id, name, identity.subject(), now, now)
                .param(Sql.words(roles))
                .update();
        audit.record(
                Caller.Human.actorNamed(name),
                "person.created",
                id,
                Map.of("name", name, "roles", roles, "subject", identity.subject()));
        return id;
    }

    /** A name stays with the subject that had it first, so that the audit trail never confuses two people. */
    private String freeName(String wish) {
        String plain = wish.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9._-]+", "-");
        String stem = plain.substring(0, Math.min(plain.length(), LONGEST_NAME));
        String name = stem + SUFFIX;
        for (int number = 2; people.named(name).isPresent(); number++) {
            name = stem + "-" + number + SUFFIX;
        }
        return name;
    }
}
