package org.chancery.service.access;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.highwater.Restored;
import org.chancery.service.installation.Policies;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A restored database knows credentials that have since been given up. This ends those that it can. */
@Component
final class Lockdown {
    private final JdbcClient sql;
    private final People people;
    private final Tokens tokens;
    private final Policies policies;
    private final Audit audit;
    private final Clock clock;

    Lockdown(JdbcClient sql, People people, Tokens tokens, Policies policies, Audit audit, Clock clock) {
        this.sql = sql;
        this.people = people;
        this.tokens = tokens;
        this.policies = policies;
        this.audit = audit;
        this.clock = clock;
    }

    @EventListener
    void lockDown(Restored restored) {
        List.of("sessions", "invitation_parts", "recovery_parts")
                .forEach(table -> sql.sql("delete from " + table).update());
        // The codes that were shown until now may have been used.
        sql.sql("update people set last_code_step = greatest(last_code_step, ?)")
                .param(clock.instant().getEpochSecond() / Totp.STEP_SECONDS)
                .update();
        restored.ids(Restored.TOKEN_REVOKED).stream()
                .filter(id -> tokens.find(id).isPresent())
                .forEach(id -> tokens.revoke(id, Actor.SYSTEM));
        people.lockOfficers();
        restored.ids(Restored.PERSON_DISABLED).stream()
                .flatMap(id -> people.find(id).stream())
                .filter(person -> person.disabledAt() == null)
                .forEach(this::disable);
    }

    /** An officer's successor may be forgotten too, and without a quorum nothing could ever be mended. */
    private void disable(Person person) {
        List<String> officers = people.enrolledOfficers();
        if (!officers.contains(person.name())
                || officers.size() > policies.current().approvals() + 1) {
            people.removeOfficer(person.name());
            audit.record(Actor.SYSTEM, "person.disabled", person.id(), Map.of("name", person.name()));
        }
    }
}
