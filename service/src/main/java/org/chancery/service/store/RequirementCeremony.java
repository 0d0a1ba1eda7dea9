package org.chancery.service.store;

import java.time.LocalDate;
import java.util.Objects;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Sets, moves or lifts the date from which a country's documents must be post-quantum. */
@Component
final class RequirementCeremony implements CeremonyKind<RequirementCeremony.Plan> {
    private final Requirements requirements;
    private final Snapshots snapshots;
    private final Changes changes;

    RequirementCeremony(Requirements requirements, Snapshots snapshots, Changes changes) {
        this.requirements = requirements;
        this.snapshots = snapshots;
        this.changes = changes;
    }

    /** No date means no requirement. */
    public record Plan(
            String country,
            @Nullable LocalDate was,
            @Nullable LocalDate from) {}

    public Plan settle(String country, @Nullable LocalDate from) {
        return new Plan(country, requirements.of(country).orElse(null), from);
    }

    @Override
    public String name() {
        return "post-quantum-requirement";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public String check(Plan plan) {
        if (!plan.equals(settle(plan.country(), plan.from()))) {
            throw Problem.conflict("The requirement changed after this was requested. Request it anew.");
        }
        if (Objects.equals(plan.was(), plan.from())) {
            throw Problem.conflict("That is so already.");
        }
        if (plan.from() == null) {
            return "No longer require post-quantum signatures of the documents of " + plan.country() + ".";
        }
        boolean ready = snapshots.current().trust().keys().stream()
                .anyMatch(key -> key.id().country().equals(plan.country()) && key.meetsPostQuantum());
        return "From %s on, accept a document of %s only with post-quantum signatures by both its DS and its CSCA, whenever it was issued.%s"
                .formatted(plan.from(), plan.country(), ready ? "" : " No trusted key of that country meets this yet.");
    }

    @Override
    public void execute(Plan plan, Approved approved) {
        approved.commit(() -> {
            changes.begin();
            String what = check(plan);
            requirements.set(plan.country(), plan.from());
            changes.end();
            approved.record("trust.requirement-set", plan.country(), what);
            return approved.ceremony();
        });
    }
}
