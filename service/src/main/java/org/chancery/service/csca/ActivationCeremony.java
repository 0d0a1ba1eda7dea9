package org.chancery.service.csca;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.vault.RestoredKeys;
import org.chancery.service.vault.Vaults;
import org.springframework.stereotype.Component;

/** Ends a rollover: the new key takes over, and its predecessor on the line is retired. */
@Component
public final class ActivationCeremony implements CeremonyKind<ActivationCeremony.Plan> {
    // Doc 9303 Part 12, 4.1.4.3.
    public static final Duration NOTICE = Duration.ofDays(90);

    private final CscaKeys cscaKeys;
    private final Rollovers rollovers;
    private final Clock clock;
    private final RestoredKeys restored;

    ActivationCeremony(CscaKeys cscaKeys, Rollovers rollovers, Clock clock, RestoredKeys restored) {
        this.cscaKeys = cscaKeys;
        this.rollovers = rollovers;
        this.clock = clock;
        this.restored = restored;
    }

    /** {@code early} lets the notice to other states be shorter than Doc 9303 asks. */
    public record Plan(UUID key, boolean early) {}

    @Override
    public String name() {
        return "activation";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public List<Vaults.Registered> vaults(Plan plan) {
        return cscaKeys.get(plan.key()).privateKey().vaults();
    }

    @Override
    public String check(Plan plan) {
        CscaKey key = cscaKeys.get(plan.key());
        key.require(CscaKey.State.NOTIFIED);
        key.requireInUse(clock.instant());
        Instant notified = Objects.requireNonNull(key.notifiedAt()).truncatedTo(ChronoUnit.SECONDS);
        boolean tooSoon = clock.instant().isBefore(notified.plus(NOTICE));
        if (tooSoon && !plan.early()) {
            throw Problem.conflict("Other states get 90 days' notice, which ends at " + notified.plus(NOTICE)
                    + ". To activate sooner, say so (--early).");
        }
        String retired = cscaKeys.active(key.line())
                .map(old -> " " + old.describe() + " is retired, and signs nothing more.")
                .orElse("");
        return "Activate %s, SHA-256 %s. Other states were notified at %s%s.%s"
                .formatted(
                        key.describe(),
                        key.certificate().fingerprint(),
                        notified,
                        tooSoon ? ", LESS THAN 90 DAYS AGO" : "",
                        retired);
    }

    @Override
    public void execute(Plan plan, Approved approved) {
        // Months have passed, and the only key that works must not be retired for one that is gone.
        restored.confirm(cscaKeys.get(plan.key()).privateKey());
        approved.commit(() -> {
            cscaKeys.lock();
            check(plan);
            rollovers.activate(cscaKeys.get(plan.key()), approved);
            return plan.key();
        });
    }
}
