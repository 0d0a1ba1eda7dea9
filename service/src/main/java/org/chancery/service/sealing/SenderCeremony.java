package org.chancery.service.sealing;

import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.Optional;
import java.util.UUID;
import org.chancery.seal.SealCertificate;
import org.chancery.service.access.Facilities;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.springframework.stereotype.Component;

/** Trusts a sender's key. Whoever holds it can have passports signed, so no one person may add it. */
@Component
public final class SenderCeremony implements CeremonyKind<SenderCeremony.Plan> {
    private final Senders senders;
    private final Facilities facilities;
    private final Clock clock;

    SenderCeremony(Senders senders, Facilities facilities, Clock clock) {
        this.senders = senders;
        this.facilities = facilities;
        this.clock = clock;
    }

    /** {@code certificate} is armored. */
    public record Plan(String name, String facility, String fingerprint, String certificate) {}

    public Plan settle(String name, String facility, byte[] file, String comparedFingerprint) {
        SealCertificate key = Problem.inField("certificate", () -> SealCertificate.read(file));
        if (!key.hasFingerprint(comparedFingerprint)) {
            // The right one is not shown: it must come from the sender, not from the file.
            throw Problem.invalid("fingerprint", "is not this key's. Compare it again with the sender");
        }
        return new Plan(name, facility, key.fingerprint(), key.armored());
    }

    @Override
    public String name() {
        return "sender";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public String check(Plan plan) {
        SealCertificate key = key(plan);
        return "Let the facility %s take sealed batches from '%s', and seal their results to it, by the %s OpenPGP key that %s. Approve only if the sender confirms the fingerprint %s."
                .formatted(
                        plan.facility(),
                        plan.name(),
                        key.suite(),
                        key.expiry(clock.instant())
                                .map(end -> "expires at " + end)
                                .orElse("never expires"),
                        plan.fingerprint());
    }

    @Override
    public void execute(Plan plan, Approved approved) {
        SealCertificate key = key(plan);
        approved.commit(() -> {
            UUID id = senders.register(plan.name(), facilities.named(plan.facility()), key);
            approved.record(
                    "sender.registered",
                    id,
                    "The sender %s at %s, fingerprint %s".formatted(plan.name(), plan.facility(), plan.fingerprint()));
            return id;
        });
    }

    /** With what is known of it already. */
    private SealCertificate key(Plan plan) {
        Optional<Senders.Sender> known = senders.withKey(facilities.named(plan.facility()), plan.fingerprint());
        known.ifPresent(Senders::requireStanding);
        return Problem.inField("certificate", () -> {
            SealCertificate given = SealCertificate.read(plan.certificate().getBytes(StandardCharsets.UTF_8));
            SealCertificate key = known.map(sender -> sender.key().merge(given)).orElse(given);
            key.requireUsable(clock.instant());
            return key;
        });
    }
}
