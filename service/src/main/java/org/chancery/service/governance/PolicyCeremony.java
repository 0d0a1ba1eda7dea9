package org.chancery.service.governance;

import org.chancery.service.access.People;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.Policies;
import org.chancery.service.installation.Policy;
import org.springframework.stereotype.Component;

/** Changes the policy. */
@Component
public final class PolicyCeremony implements CeremonyKind<PolicyCeremony.Plan> {
    private final Policies policies;
    private final People people;
    private final Installations installations;

    PolicyCeremony(Policies policies, People people, Installations installations) {
        this.policies = policies;
        this.people = people;
        this.installations = installations;
    }

    public record Plan(Policy from, Policy to) {}

    public Plan settle(Policy.Change change) {
        Policy current = policies.current();
        return new Plan(current, current.with(change));
    }

    @Override
    public String name() {
        return "policy";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public String check(Plan plan) {
        if (!plan.from().equals(policies.current())) {
            throw Problem.conflict("The policy changed after this was requested. Request it anew.");
        }
        if (plan.from().equals(plan.to())) {
            throw Problem.conflict("That is the policy already.");
        }
        int officers = people.enrolledOfficers().size();
        int needed = plan.to().officersNeeded(installations.current().purpose());
        if (plan.to().approvals() > plan.from().approvals() && officers < needed) {
            throw Problem.invalid("approvals", "needs " + needed + " officers, and there are " + officers);
        }
        return "Change the policy. Until now " + plan.from().describe() + ". From then on "
                + plan.to().describe() + ".";
    }

    @Override
    public void execute(Plan plan, Approved approved) {
        approved.commit(() -> {
            people.lockOfficers();
            check(plan);
            policies.set(plan.to());
            approved.record(
                    "policy.changed", "policy", "The policy: " + plan.to().describe());
            return approved.ceremony();
        });
    }
}
