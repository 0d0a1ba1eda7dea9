package org.chancery.service.store;

import java.util.List;
import java.util.Optional;
import org.chancery.icao.internal.anchoring.AnchorId;
import org.chancery.icao.internal.anchoring.Decision;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.icao.internal.anchoring.TrustState;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.springframework.stereotype.Component;

/** Bars a CSCA key or a list, and with it all that was trusted only through it. */
@Component
public final class DistrustCeremony implements CeremonyKind<DistrustCeremony.Plan> {
    private final Rulings rulings;

    DistrustCeremony(Rulings rulings) {
        this.rulings = rulings;
    }

    public record Plan(String fingerprint, String reason) {}

    @Override
    public String name() {
        return "distrust";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public String check(Plan plan) {
        Snapshot store = rulings.store();
        String what = subject(store, plan);
        TrustState after = rulings.foretell(store, motion(plan));
        List<KeyTrust> survivors = store.trust().keyIn(plan.fingerprint()).stream()
                .flatMap(barred -> after.keys().stream().filter(key -> key.trusted() && isLinked(key, barred.id())))
                .toList();
        return "Distrust " + what + ". The reason: " + plan.reason() + ". " + Rulings.words(after.since(store.trust()))
                + (survivors.isEmpty()
                        ? ""
                        : " Keys that it linked, and that stay trusted on other grounds: " + Rulings.names(survivors)
                                + ".");
    }

    @Override
    public void execute(Plan plan, Approved approved) {
        rulings.commit(approved, motion(plan), "trust.distrusted", "Distrusted " + plan.fingerprint() + ".");
    }

    private static boolean isLinked(KeyTrust key, AnchorId from) {
        return key.certificates().stream().anyMatch(link -> link.signedBy().contains(from));
    }

    private static Rulings.Motion motion(Plan plan) {
        return (_, ruling) -> List.of(new Decision.Distrusted(plan.fingerprint(), plan.reason(), ruling));
    }

    private static String subject(Snapshot store, Plan plan) {
        Optional<ListRow> list = store.list(plan.fingerprint());
        if (list.isPresent()) {
            return "for good the %s by %s, signed at %s"
                    .formatted(
                            list.get().kind().words(),
                            list.get().issuer(),
                            list.get().signedAt());
        }
        KeyTrust key = store.trust()
                .keyIn(plan.fingerprint())
                .orElseThrow(
                        () -> Problem.invalid("fingerprint", "no CSCA certificate, link or list in the store has it"));
        if (key.certificates().stream().anyMatch(csca -> csca.origin().own())) {
            throw Problem.conflict("That is this installation's own CSCA key. Its CSCA must revoke it.");
        }
        if (key.status() == KeyTrust.Status.DISTRUSTED) {
            throw Problem.conflict("That key is distrusted already.");
        }
        return "the key of " + Rulings.name(key.face());
    }
}
