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
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.Policies;
import org.chancery.service.installation.Watch;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The way back in when too few officers can sign in to reset one. As many officers as a ceremony takes vouch for one
 * account, each with their own recovery code, and each gets one part. Only all parts together open the account.
 */
@Component
public final class Recoveries implements Watch {
    private static final Duration VALID_FOR = Duration.ofDays(7);
    // Time for the account's owner, or the other officers, to notice and stop it.
    private static final Duration PRODUCTION_DELAY = Duration.ofDays(1);

    private final JdbcClient sql;
    private final RecoveryCodes codes;
    private final People people;
    private final Policies policies;
    private final Installations installations;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    Recoveries(
            JdbcClient sql,
            RecoveryCodes codes,
            People people,
            Policies policies,
            Installations installations,
            Transactions transactions,
            Audit audit,
            Clock clock) {
        this.sql = sql;
        this.codes = codes;
        this.people = people;
        this.policies = policies;
        this.installations = installations;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    /** {@code needed} is how many officers' parts open the account. */
    public record Part(String part, int needed, Instant usableFrom) {
        @Override
        public String toString() {
            return "(secret)";
        }
    }

    private record Voucher(UUID id, String name, Instant at) {}

    /** Changes nothing about the account, so one code alone locks nobody out. A repeat replaces the part. */
    public Part vouch(String recoveryCode, String name) {
        Secret part = Secret.generate("chancery_recovery_part_");
        Instant now = clock.instant();
        // Asked before the lock too, so that a stranger never waits for it with a connection in hand.
        holderOf(recoveryCode);
        transactions.run(() -> {
            people.lockOfficers();
            Person holder = holderOf(recoveryCode);
            Person officer = officer(name).orElseThrow(() -> Problem.invalid("name", "is not an officer's"));
            sql.sql("""
                    insert into recovery_parts (person_id, holder_id, secret_hash, vouched_at) values (?, ?, ?, ?)
                    on conflict (person_id, holder_id) do update set secret_hash = excluded.secret_hash, vouched_at = excluded.vouched_at
                    """)
                    .params(officer.id(), holder.id(), part.hash(), Sql.time(now))
                    .update();
            audit.record(
                    Caller.Human.actorNamed(holder.name()), "recovery.vouched", officer.id(), Map.of("name", name));
        });
        return new Part(part.text(), needed(), now.plus(delay()));
    }

    private Person holderOf(String recoveryCode) {
        return codes.owner(new Secret(recoveryCode.strip()))
                .orElseThrow(
                        () -> Problem.unauthorized("That is no officer's recovery code, or it was used or replaced."));
    }

    /** Replaces the officer's password and second factor, and uses up the codes that vouched. */
    public Person recover(Enrolment enrolment, List<String> parts) {
        Person officer = officer(enrolment.name()).orElseThrow(this::incomplete);
        // Asked before the password is hashed, so that a stranger costs no time.
        vouchers(officer, parts);
        Credential credential = enrolment.credential(officer.id());
        transactions.run(() -> {
            people.lockOfficers();
            List<Voucher> vouchers = vouchers(officer, parts);
            vouchers.forEach(voucher -> codes.discard(voucher.id()));
            codes.discard(officer.id());
            people.enrol(officer.id(), credential);
            audit.record(
                    Caller.Human.actorNamed(officer.name()),
                    "officer.recovered",
                    officer.id(),
                    Map.of("vouchedBy", vouchers.stream().map(Voucher::name).toList()));
        });
        return people.find(officer.id()).orElseThrow();
    }

    @Override
    public List<Warning> warnings(Instant now) {
        return sql.sql("""
                select p.name, string_agg(h.name, ', ' order by h.name) as holders, min(r.vouched_at) as since
                from recovery_parts r join people p on p.id = r.person_id join people h on h.id = r.holder_id
                where r.vouched_at > ? and p.disabled_at is null group by p.name
                """)
                .param(Sql.time(now.minus(VALID_FOR)))
                .query(Row.as(row -> new Warning(
                        "recovery-open",
                        "The account %s is being recovered with the codes of %s. If that is not meant, they must draw new codes."
                                .formatted(row.text("name"), row.text("holders")),
                        row.instant("since").plus(delay()))))
                .list();
    }

    private List<Voucher> vouchers(Person officer, List<String> parts) {
        Instant now = clock.instant();
        List<Voucher> vouchers = sql.sql("""
                select h.id, h.name, r.vouched_at from recovery_parts r join people h on h.id = r.holder_id
                join people p on p.id = r.person_id
                where p.id = ? and r.vouched_at > ? and r.secret_hash = any (?::bytea[])
                  and h.disabled_at is null and p.disabled_at is null order by r.vouched_at
                """)
                .params(officer.id(), Sql.time(now.minus(VALID_FOR)))
                .param(parts.stream()
                        .map(part -> new Secret(part.strip()).hash())
                        .toArray(byte[][]::new))
                .query(Row.as(row -> new Voucher(row.id("id"), row.text("name"), row.instant("vouched_at"))))
                .list();
        if (vouchers.size() < needed()) {
            throw incomplete();
        }
        Instant usable = vouchers.getLast().at().plus(delay());
        if (now.isBefore(usable)) {
            throw Problem.conflict(
                    "These parts can be used from " + usable + ", so that the other officers have time to object.");
        }
        return vouchers;
    }

    private Optional<Person> officer(String name) {
        return people.named(name)
                .filter(person -> person.roles().contains(Role.OFFICER) && person.disabledAt() == null);
    }

    private int needed() {
        return policies.current().approvals() + 1;
    }

    private Duration delay() {
        return installations.current().purpose() == Installation.Purpose.PRODUCTION ? PRODUCTION_DELAY : Duration.ZERO;
    }

    private Problem incomplete() {
        return Problem.unauthorized(
                "That does not recover this account. It takes a part from each of several officers, drawn for it within seven days.");
    }
}
