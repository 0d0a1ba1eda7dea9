package org.chancery.service.restoration;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.highwater.HighWater;
import org.chancery.service.highwater.Restorations;
import org.springframework.stereotype.Component;

/** Officers vouch for a database whose high-water mark is lost, and a new mark starts from it. */
@Component
public final class NewMarkCeremony implements CeremonyKind<NewMarkCeremony.Plan> {
    private final HighWater highWater;
    private final Restorations restorations;

    NewMarkCeremony(HighWater highWater, Restorations restorations) {
        this.highWater = highWater;
        this.restorations = restorations;
    }

    public record Plan(@NotBlank @Size(max = 500) String reason) {}

    @Override
    public String name() {
        return "new-mark";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public String check(Plan plan) {
        HighWater.State state = highWater.look();
        if (state != HighWater.State.MARK_MISSING) {
            throw Problem.conflict("Only a missing high-water mark can be started anew. The state is: " + state + ".");
        }
        return "Start a new high-water mark. The officers vouch that THE DATABASE WAS NOT RESTORED, and has forgotten"
                + " nothing. The reason given: " + plan.reason().replaceAll("\\s+", " ");
    }

    @Override
    public void execute(Plan plan, Approved approved) {
        approved.commit(() -> {
            restorations.vouch();
            approved.record("high-water.renewed", approved.ceremony(), "A new high-water mark");
            return approved.ceremony();
        });
    }
}
