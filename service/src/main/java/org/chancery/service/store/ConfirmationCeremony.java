package org.chancery.service.store;

import java.util.List;
import org.chancery.icao.internal.anchoring.Decision;
import org.chancery.icao.internal.anchoring.Evidence;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.icao.internal.anchoring.TrustState;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.springframework.stereotype.Component;

/** Trusts CSCA keys whose certificates' fingerprints the officers have compared with those from a trusted channel. */
@Component
public final class ConfirmationCeremony implements CeremonyKind<ConfirmationCeremony.Plan> {
    private final Rulings rulings;

    ConfirmationCeremony(Rulings rulings) {
        this.rulings = rulings;
    }

    public record Plan(List<String> fingerprints) {}

    @Override
    public String name() {
        return "trust";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public String check(Plan plan) {
        Snapshot store = rulings.store();
        TrustState after = rulings.foretell(store, motion(plan));
        var summary = new StringBuilder(
                "Trust these as CSCAs, once you have compared each fingerprint with the one that its state sent.");
        for (String fingerprint : plan.fingerprints()) {
            KeyTrust key = after.keyIn(fingerprint).orElseThrow();
            if (!key.trusted()) {
                throw Problem.conflict("The key in " + fingerprint + " cannot be trusted: "
                        + key.reasons().getFirst() + ".");
            }
            KeyTrust now = store.trust().keyIn(fingerprint).orElseThrow();
            summary.append(' ').append(Rulings.name(csca(store, fingerprint))).append('.');
            if (now.status() == KeyTrust.Status.DISTRUSTED) {
                summary.append(" This ends a distrust: ")
                        .append(now.reasons().getFirst())
                        .append('.');
            } else if (now.awaitsConfirmation()) {
                summary.append(" From then on it meets a post-quantum policy.");
            }
        }
        return summary + " " + Rulings.words(after.since(store.trust()));
    }

    @Override
    public void execute(Plan plan, Approved approved) {
        rulings.commit(
                approved, motion(plan), "trust.confirmed", "Confirmed " + String.join(", ", plan.fingerprints()) + ".");
    }

    private static Rulings.Motion motion(Plan plan) {
        return (store, ruling) -> plan.fingerprints().stream()
                .<Decision>map(fingerprint ->
                        new Decision.Confirmed(csca(store, fingerprint).fingerprint(), ruling))
                .toList();
    }

    private static Evidence.Csca csca(Snapshot store, String fingerprint) {
        Evidence.Csca csca = store.certificate(fingerprint)
                .flatMap(CertificateRow::asCsca)
                .orElseThrow(() -> Problem.invalid(
                        "fingerprints",
                        "no CSCA or link certificate in the store has the fingerprint " + fingerprint
                                + "; import it first, and if you have, the file is not the one that was announced"));
        if (csca.anchor().country().isEmpty()) {
            throw Problem.invalid("fingerprints", fingerprint + " names no country, so it can vouch for no document");
        }
        if (!csca.certificate().key().usable()) {
            throw Problem.invalid(
                    "fingerprints",
                    fingerprint + " has a key that cannot be used: "
                            + csca.certificate().key());
        }
        return csca;
    }
}
