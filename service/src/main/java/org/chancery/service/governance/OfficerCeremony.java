package org.chancery.service.governance;

import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.constraints.NotNull;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.chancery.service.access.Invitations;
import org.chancery.service.access.People;
import org.chancery.service.access.Person;
import org.chancery.service.api.Name;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Words;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.Policies;
import org.chancery.service.installation.Policy;
import org.springframework.stereotype.Component;

/** Makes somebody an officer, resets an officer's credentials, or removes an officer. */
@Component
public final class OfficerCeremony implements CeremonyKind<OfficerCeremony.Plan> {
    private final People people;
    private final Invitations invitations;
    private final Policies policies;
    private final Installations installations;

    OfficerCeremony(People people, Invitations invitations, Policies policies, Installations installations) {
        this.people = people;
        this.invitations = invitations;
        this.policies = policies;
        this.installations = installations;
    }

    /** What is done with the person. */
    public enum Action {
        GRANT,
        RESET,
        REMOVE;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    public record Plan(@NotNull Action action, @Name String name) {}

    @Override
    public String name() {
        return "officer";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public Set<String> barred(Plan plan) {
        return Set.of(plan.name());
    }

    @Override
    public String check(Plan plan) {
        Optional<Person> person = people.named(plan.name());
        if (person.filter(found -> found.disabledAt() != null).isPresent()) {
            throw Problem.invalid("name", "the account " + plan.name() + " is disabled for good");
        }
        boolean officer =
                person.filter(found -> found.roles().contains(OFFICER)).isPresent();
        if (officer == (plan.action() == Action.GRANT)) {
            throw Problem.invalid("name", plan.name() + (officer ? " is an officer already" : " is not an officer"));
        }
        Policy policy = policies.current();
        int needed = plan.action() == Action.REMOVE
                ? policy.officersNeeded(installations.current().purpose())
                : policy.approvals() + 1;
        if (people.enrolledOfficers().stream()
                        .filter(name -> !name.equals(plan.name()))
                        .count()
                < needed) {
            throw Problem.conflict(
                    "This takes " + needed + " officers besides " + plan.name()
                            + ", and there are fewer. Before a removal, grant another; a reset locks an officer out meanwhile.");
        }
        String enrolment =
                " They can sign in only after enrolling with one part of an invitation from each officer in this ceremony.";
        return switch (plan.action()) {
            case GRANT ->
                "Make " + plan.name() + " an officer and administrator, who may request and approve ceremonies."
                        + enrolment;
            case RESET -> "Void the password and the second factor of the officer " + plan.name() + "." + enrolment;
            case REMOVE -> "Disable the officer " + plan.name() + " for good.";
        };
    }

    @Override
    public void execute(Plan plan, Approved approved) {
        approved.commit(() -> {
            people.lockOfficers();
            check(plan);
            UUID person = plan.action() == Action.REMOVE
                    ? people.removeOfficer(plan.name())
                    : invitations.invite(plan.name(), approved.officers());
            String outcome = plan.action() == Action.REMOVE
                    ? " is disabled"
                    : " is invited. Each of you draws a part: chancery officer invite " + plan.name();
            approved.record("officer." + plan.action(), person, "The account " + plan.name() + outcome);
            return person;
        });
    }
}
