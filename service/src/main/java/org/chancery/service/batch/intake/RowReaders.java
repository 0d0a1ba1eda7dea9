package org.chancery.service.batch.intake;

import jakarta.validation.Validator;
import java.time.Clock;
import java.time.LocalDate;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.LdsVersion;
import org.chancery.intake.Terms;
import org.chancery.service.api.Problem;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Installations;
import org.chancery.service.signer.Shift;
import org.chancery.service.signer.Signing;
import org.springframework.stereotype.Component;

/** Settles a batch's terms from its options, its facility and the day, before any of its bytes are read. */
@Component
final class RowReaders {
    private final Signing signing;
    private final FacilityChips chips;
    private final Installations installations;
    private final Validator validator;
    private final Clock clock;

    RowReaders(Signing signing, FacilityChips chips, Installations installations, Validator validator, Clock clock) {
        this.signing = signing;
        this.chips = chips;
        this.installations = installations;
        this.validator = validator;
        this.clock = clock;
    }

    RowReader of(Submission submission) {
        submission.options().requireUseFor(submission.format());
        Shift shift = signing.shift(submission.facility());
        shift.requireSigners();
        return new RowReader(submission.format(), terms(submission), shift, validator);
    }

    private Terms terms(Submission submission) {
        IntakeOptions options = submission.options();
        Installation installation = installations.current();
        ChipCapacity chip = options.chip().orElseGet(() -> chips.of(submission.facility()));
        ChipAccess access = options.access().orElse(Terms.defaultAccess(chip));
        return Problem.inField(
                "access",
                () -> new Terms(
                        installation.state(),
                        LocalDate.now(clock),
                        chip,
                        access,
                        options.faceEncoding(),
                        options.lds().orElse(LdsVersion.V1_8),
                        installation.purpose() == Installation.Purpose.TEST));
    }
}
