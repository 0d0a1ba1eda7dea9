package org.chancery.service.pkd;

import static java.util.stream.Collectors.joining;

import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.chancery.icao.deviation.Deviation;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.signing.DeviationListSigner;
import org.chancery.icao.signing.Draft;
import org.chancery.icao.signing.Verified;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.database.Ids;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.Line;
import org.chancery.service.store.HeldCertificate;
import org.chancery.service.store.Store;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.Keys;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Signs the state's next deviation list, in each line that has a signer. A list replaces the last, so it repeats what still holds. */
@Component
public final class DeviationListCeremony implements CeremonyKind<DeviationListCeremony.Plan> {
    private final Store store;
    private final Installations installations;
    private final ListSigners signers;
    private final SignedLists lists;
    private final Keys keys;
    private final Clock clock;

    DeviationListCeremony(
            Store store, Installations installations, ListSigners signers, SignedLists lists, Keys keys, Clock clock) {
        this.store = store;
        this.installations = installations;
        this.signers = signers;
        this.lists = lists;
        this.keys = keys;
        this.clock = clock;
    }

    /** A deviation in force. Its id is for withdrawing it, and is not published. */
    public record Declared(UUID id, Declaration deviation) {}

    /** The ceremony's content: all the deviations of the new list, and the list that it follows. */
    public record Plan(@Nullable UUID previous, List<UUID> signers, List<Declared> deviations) {}

    public List<Declared> inForce() {
        return latest().map(this::declaredIn).orElse(List.of());
    }

    public Plan settle(List<Declaration> additions, List<UUID> withdrawals) {
        Optional<SignedLists.SignedList> last = latest();
        var deviations = new ArrayList<>(last.map(this::declaredIn).orElse(List.of()));
        for (UUID id : Set.copyOf(withdrawals)) {
            if (!deviations.removeIf(declared -> declared.id().equals(id))) {
                throw Problem.invalid("withdraw", "no deviation " + id + " is in force");
            }
        }
        var stated = new HashSet<>(deviations(deviations));
        for (int i = 0; i < additions.size(); i++) {
            Declaration addition = additions.get(i);
            if (!stated.add(Problem.within("add[" + i + "]", () -> addition.toDeviation(this::ownSigner)))) {
                throw Problem.invalid("add[" + i + "]", "is in the list already");
            }
            deviations.add(new Declared(Ids.next(), addition));
        }
        List<UUID> active = Arrays.stream(Line.values())
                .flatMap(line -> signers.active(ListKind.DEVIATION_LIST, line, clock.instant()).stream())
                .map(ListSigner::id)
                .toList();
        if (active.isEmpty()) {
            throw Problem.conflict("There is no certified deviation list signer that may sign now.");
        }
        return new Plan(last.map(SignedLists.SignedList::id).orElse(null), active, deviations);
    }

    @Override
    public String name() {
        return "deviation-list";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public String check(Plan plan) {
        requireNoNewerList(plan);
        List<ListSigner> chosen = signers(plan);
        chosen.forEach(signer -> draft(plan, signer, clock.instant()).check());
        List<Declared> before = inForce();
        boolean classical = chosen.stream().anyMatch(signer -> signer.line() == Line.CLASSICAL);
        return "Sign the deviation list with %s, and publish it. Deviations in it: %d.%s%s%s"
                .formatted(
                        chosen.stream().map(ListSigner::describe).collect(joining(" and ")),
                        plan.deviations().size(),
                        described(" New: ", plan.deviations(), before),
                        described(" Withdrawn: ", before, plan.deviations()),
                        classical
                                ? ""
                                : " The classical line has no signer, so today's readers will not learn of this.");
    }

    @Override
    public void execute(Plan plan, Approved approved) {
        Instant now = clock.instant().truncatedTo(ChronoUnit.SECONDS);
        List<SignedLists.Signed> editions =
                signers(plan).stream().map(signer -> sign(plan, signer, now)).toList();
        approved.commit(() -> {
            lists.lock();
            requireNoNewerList(plan);
            return editions.stream()
                    .map(edition -> lists.insert(edition, plan, approved))
                    .toList()
                    .getFirst();
        });
    }

    /** Or the later of two ceremonies would silently withdraw what the earlier added. */
    private void requireNoNewerList(Plan plan) {
        if (!latest().map(SignedLists.SignedList::id).equals(Optional.ofNullable(plan.previous()))) {
            throw Problem.conflict("Another deviation list was signed after this was requested. Request it anew.");
        }
    }

    private List<ListSigner> signers(Plan plan) {
        return plan.signers().stream()
                .map(id -> signers.find(id)
                        .filter(signer -> signer.key().live() && signer.maySign(clock.instant()))
                        .orElseThrow(() ->
                                Problem.conflict("The list signer " + id + " may no longer sign. Request it anew.")))
                .toList();
    }

    private SignedLists.Signed sign(Plan plan, ListSigner signer, Instant now) {
        Verified<DeviationList> list =
                draft(plan, signer, now).check().sign(keys.signingKey(signer.key(), KeyPurpose.LIST_SIGNER));
        return SignedLists.Signed.deviationList(list, signer, now);
    }

    private Draft<DeviationList> draft(Plan plan, ListSigner signer, Instant now) {
        return new DeviationListSigner(signer.certified(), signer.key().algorithm(), signers.cscaOf(signer))
                .deviationList(deviations(plan.deviations()), now);
    }

    private String described(String heading, List<Declared> these, List<Declared> others) {
        List<Declared> rest =
                these.stream().filter(declared -> !others.contains(declared)).toList();
        return deviations(rest).stream()
                .map(deviation -> heading + deviation + ".")
                .collect(joining());
    }

    private List<Deviation> deviations(List<Declared> declared) {
        return declared.stream()
                .map(each -> each.deviation().toDeviation(this::ownSigner))
                .toList();
    }

    /** Also one that an earlier CSCA product issued, once it has been imported. */
    private Optional<Certificate> ownSigner(String fingerprint) {
        return store.certificate(fingerprint)
                .filter(held -> held.kind() == CertificateKind.DOCUMENT_SIGNER
                        && held.country().equals(installations.current().country()))
                .map(HeldCertificate::certificate);
    }

    private Optional<SignedLists.SignedList> latest() {
        return lists.latest(ListKind.DEVIATION_LIST, Edition.COMPLETE);
    }

    private List<Declared> declaredIn(SignedLists.SignedList list) {
        return lists.plan(list, Plan.class).deviations();
    }
}
