package org.chancery.service.pkd;

import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.signing.Draft;
import org.chancery.icao.signing.MasterListSigner;
import org.chancery.icao.signing.Verified;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.installation.Line;
import org.chancery.service.store.HeldCertificate;
import org.chancery.service.store.Store;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.Keys;
import org.springframework.stereotype.Component;

/** Signs one edition of the state's master list. */
@Component
public final class MasterListCeremony implements CeremonyKind<MasterListCeremony.Plan> {
    private final Store store;
    private final ListSigners signers;
    private final SignedLists lists;
    private final Keys keys;
    private final Clock clock;

    MasterListCeremony(Store store, ListSigners signers, SignedLists lists, Keys keys, Clock clock) {
        this.store = store;
        this.signers = signers;
        this.lists = lists;
        this.keys = keys;
        this.clock = clock;
    }

    /** The ceremony's content. The members go by their SHA-256 fingerprints. */
    public record Plan(Edition edition, Selection selection, UUID signer, List<String> members) {}

    public Plan settle(Edition edition, Selection selection) {
        Line line = lineFor(edition);
        ListSigner signer = signers.active(ListKind.MASTER_LIST, line, clock.instant())
                .orElseThrow(() -> Problem.conflict(
                        "The " + line + " line has no certified master list signer that may sign now."));
        return new Plan(edition, selection, signer.id(), fingerprints(members(edition, selection, clock.instant())));
    }

    /** The policy by which a list was made, from which the next usually starts. */
    public Selection policyOf(SignedLists.SignedList list) {
        return lists.plan(list, Plan.class).selection();
    }

    @Override
    public String name() {
        return "master-list";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public String check(Plan plan) {
        List<HeldCertificate> members = unchangedMembers(plan);
        ListSigner signer = signer(plan);
        draft(members, signer, clock.instant()).check();
        List<HeldCertificate> foreign =
                members.stream().filter(member -> member.own() == null).toList();
        return "Sign the %s master list with %s, and publish it. It holds %d CSCA and link certificates, of which %d are from %d other countries. Policy: %s.%s"
                .formatted(
                        plan.edition(),
                        signer.describe(),
                        members.size(),
                        foreign.size(),
                        foreign.stream()
                                .map(HeldCertificate::country)
                                .distinct()
                                .count(),
                        plan.selection().describe(),
                        changes(plan));
    }

    @Override
    public void execute(Plan plan, Approved approved) {
        ListSigner signer = signer(plan);
        Instant now = clock.instant().truncatedTo(ChronoUnit.SECONDS);
        Verified<MasterList> list = draft(unchangedMembers(plan), signer, now)
                .check()
                .sign(keys.signingKey(signer.key(), KeyPurpose.LIST_SIGNER));
        approved.commit(
                () -> lists.insert(SignedLists.Signed.masterList(list, signer, plan.edition(), now), plan, approved));
    }

    /** Whether its policy would now choose others. What has merely expired since is no reason for a new list. */
    boolean isOutdated(SignedLists.SignedList list) {
        Plan plan = lists.plan(list, Plan.class);
        return !fingerprints(members(plan.edition(), plan.selection(), list.signedAt()))
                .equals(plan.members());
    }

    /** Once there has been a post-quantum signer, its lapse must not quietly send the complete list back to RSA. */
    private Line lineFor(Edition edition) {
        return signers.everCertified(ListKind.MASTER_LIST, Line.POST_QUANTUM) ? edition.line() : Line.CLASSICAL;
    }

    private ListSigner signer(Plan plan) {
        return signers.find(plan.signer())
                .filter(signer -> signer.key().live()
                        && signer.maySign(clock.instant())
                        && signer.line() == lineFor(plan.edition()))
                .orElseThrow(() -> Problem.conflict("The list signer may no longer sign this list. Request it anew."));
    }

    private List<HeldCertificate> unchangedMembers(Plan plan) {
        List<HeldCertificate> members = members(plan.edition(), plan.selection(), clock.instant());
        if (!fingerprints(members).equals(plan.members())) {
            throw Problem.conflict("The certificates changed after this was requested. Request it anew.");
        }
        return members;
    }

    private List<HeldCertificate> members(Edition edition, Selection selection, Instant now) {
        return store.cscas(Store.Scope.ALL).stream()
                .filter(held -> selection.takes(held, now) && edition.admits(held.certificate()))
                .toList();
    }

    private String changes(Plan plan) {
        return lists.latest(ListKind.MASTER_LIST, plan.edition())
                .map(last -> Set.copyOf(lists.plan(last, Plan.class).members()))
                .map(before -> {
                    long kept = plan.members().stream().filter(before::contains).count();
                    return " Since the last list: %d added, %d removed."
                            .formatted(plan.members().size() - kept, before.size() - kept);
                })
                .orElse("");
    }

    private Draft<MasterList> draft(List<HeldCertificate> members, ListSigner signer, Instant now) {
        return new MasterListSigner(signer.certified(), signer.key().algorithm(), signers.cscaOf(signer))
                .masterList(members.stream().map(HeldCertificate::certificate).toList(), now);
    }

    private static List<String> fingerprints(List<HeldCertificate> members) {
        return members.stream()
                .map(member -> member.certificate().fingerprint())
                .sorted()
                .toList();
    }
}
