package org.chancery.service.batch.intake;

import org.chancery.service.access.Caller;
import org.chancery.service.access.Facilities;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Problem;
import org.chancery.service.batch.Secrecy;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Settles which facility a batch in the clear goes to. */
@Component
public final class Submissions {
    private final Facilities facilities;
    private final Secrecy secrecy;

    Submissions(Facilities facilities, Secrecy secrecy) {
        this.facilities = facilities;
        this.secrecy = secrecy;
    }

    /** A machine sends to its own facility, and a person names one. */
    public Submission of(Caller sender, @Nullable String facility, Format format, IntakeOptions options) {
        Facility receiver = switch (sender) {
            case Caller.Machine machine -> own(machine, facility);
            case Caller.Human _ -> named(facility);
        };
        return new Submission(receiver, sender.actor(), format, options);
    }

    private static Facility own(Caller.Machine machine, @Nullable String name) {
        if (name != null && !name.equals(machine.facility().name())) {
            throw Problem.invalid("facility", "must be left out, or be this token's own");
        }
        return machine.facility();
    }

    private Facility named(@Nullable String name) {
        if (name == null) {
            throw Problem.invalid("facility", "is needed");
        }
        Facility facility = facilities.named(name);
        if (secrecy.isSealedOnly(facility)) {
            throw Problem.forbidden("The facility " + name + " takes only sealed batches, which a courier carries.");
        }
        return facility;
    }
}
