package org.chancery.service.store;

import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.internal.anchoring.AnchorId;
import org.chancery.icao.internal.anchoring.Decision;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.icao.internal.anchoring.TrustState;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.installation.Installations;
import org.springframework.stereotype.Component;

/** Trusts the members of a master list that the officers have reviewed, for as long as that list counts. */
@Component
public final class AcceptanceCeremony implements CeremonyKind<AcceptanceCeremony.Plan> {
    private final Rulings rulings;
    private final Installations installations;

    AcceptanceCeremony(Rulings rulings, Installations installations) {
        this.rulings = rulings;
        this.installations = installations;
    }

    /** The list's fingerprint fixes its members. A key is left out under all its certificates. */
    public record Plan(String list, List<String> except) {}

    @Override
    public String name() {
        return "trust-list";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public String check(Plan plan) {
        Snapshot store = rulings.store();
        ListRow list = list(store, plan);
        TrustState after = rulings.foretell(store, motion(plan));
        List<KeyTrust> members = keys(after, list.signed().members());
        List<KeyTrust> leftOut = keys(after, plan.except());
        TrustState.Change change = after.since(store.trust());
        String country = installations.current().country();
        return "Trust the members of the master list by %s, signed at %s, with %d certificates of %d countries and SHA-256 %s. Review it first: chancery trust diff %s. "
                        .formatted(
                                list.issuer(),
                                list.signedAt(),
                                list.certificates(),
                                list.countries(),
                                plan.list(),
                                plan.list())
                + Rulings.words(change)
                + remark(
                        "These would vouch for this state's own documents, and did not come from its CSCA here",
                        change.gained(),
                        key -> key.id().country().equals(country))
                + remark("Left out", leftOut, key -> !key.trusted())
                + remark("Left out, but trusted on other grounds, such as a link", leftOut, KeyTrust::trusted)
                + remark("These stay distrusted or revoked", members, AcceptanceCeremony::isBarred)
                + remark(
                        "These meet a post-quantum policy only once confirmed one by one",
                        members,
                        KeyTrust::awaitsConfirmation);
    }

    @Override
    public void execute(Plan plan, Approved approved) {
        rulings.commit(approved, motion(plan), "trust.list-accepted", "Accepted the master list " + plan.list() + ".");
    }

    private static Rulings.Motion motion(Plan plan) {
        return (store, ruling) -> {
            Set<String> members = list(store, plan).signed().members();
            Set<AnchorId> leftOut = keys(store.trust(), plan.except()).stream()
                    .map(KeyTrust::id)
                    .collect(toSet());
            return store.trust().evidence().cscas().stream()
                    .filter(csca -> members.contains(csca.fingerprint()) && !leftOut.contains(csca.anchor()))
                    .filter(csca -> !csca.anchor().country().isEmpty())
                    .<Decision>map(csca -> new Decision.Accepted(csca.fingerprint(), plan.list(), ruling))
                    .toList();
        };
    }

    private static ListRow list(Snapshot store, Plan plan) {
        ListRow list = store.list(plan.list())
                .filter(row -> row.kind() == ObjectKind.MASTER_LIST)
                .orElseThrow(() -> Problem.invalid("list", "no master list in the store has this fingerprint"));
        ListSummary summary = store.summary(list);
        if (summary.status() != Force.CURRENT) {
            throw Problem.conflict("The list cannot be accepted: " + summary.reason() + ".");
        }
        for (String fingerprint : plan.except()) {
            if (!list.signed().members().contains(fingerprint)) {
                throw Problem.invalid("except", fingerprint + " is not on the list");
            }
        }
        return list;
    }

    private static List<KeyTrust> keys(TrustState trust, Collection<String> fingerprints) {
        Set<AnchorId> ids = fingerprints.stream()
                .flatMap(each -> trust.keyIn(each).stream())
                .map(KeyTrust::id)
                .collect(toSet());
        return trust.keys().stream().filter(key -> ids.contains(key.id())).toList();
    }

    private static boolean isBarred(KeyTrust key) {
        return key.status() == KeyTrust.Status.DISTRUSTED || key.status() == KeyTrust.Status.REVOKED;
    }

    private static String remark(String heading, List<KeyTrust> keys, Predicate<KeyTrust> which) {
        List<KeyTrust> found = keys.stream().filter(which).toList();
        return found.isEmpty() ? "" : " " + heading + ": " + Rulings.names(found) + ".";
    }
}
