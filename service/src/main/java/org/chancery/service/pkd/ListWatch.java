package org.chancery.service.pkd;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.exchange.Succession;
import org.chancery.service.installation.Watch;
import org.chancery.service.store.HeldCertificate;
import org.chancery.service.store.Store;
import org.springframework.stereotype.Component;

/** Warns where a published list no longer says what the state would say today, or its next signer is not in sight. */
@Component
public final class ListWatch implements Watch {
    private static final Duration WARN_AHEAD = Duration.ofDays(30);

    private final SignedLists lists;
    private final MasterListCeremony masterLists;
    private final ListSigners signers;
    private final ListRotations rotations;
    private final Store store;

    ListWatch(
            SignedLists lists,
            MasterListCeremony masterLists,
            ListSigners signers,
            ListRotations rotations,
            Store store) {
        this.lists = lists;
        this.masterLists = masterLists;
        this.signers = signers;
        this.rotations = rotations;
        this.store = store;
    }

    @Override
    public List<Warning> warnings(Instant now) {
        Stream<Warning> outdated = Arrays.stream(ListKind.values())
                .flatMap(kind ->
                        Arrays.stream(Edition.values()).flatMap(edition -> lists.latest(kind, edition).stream()))
                .distinct()
                .flatMap(list -> outdated(list, now).stream());
        return Stream.concat(
                        outdated, rotations.running().stream().flatMap(rotation -> shortage(rotation, now).stream()))
                .toList();
    }

    /** Why a list must be signed anew, if it must. */
    public Optional<Warning> outdated(SignedLists.SignedList list, Instant now) {
        Certificate signer = signers.find(list.signer()).orElseThrow().certified();
        Instant end = signer.validity().notAfter();
        if (store.certificate(signer.fingerprint())
                .filter(HeldCertificate::revoked)
                .isPresent()) {
            return Optional.of(signAnew(list, "its signer is revoked", now));
        }
        if (list.kind() == ListKind.MASTER_LIST && masterLists.isOutdated(list)) {
            return Optional.of(signAnew(list, "its policy now chooses other certificates", now));
        }
        return now.plus(WARN_AHEAD).isAfter(end)
                ? Optional.of(signAnew(list, "its signer's certificate ends at " + end, end))
                : Optional.empty();
    }

    private static Warning signAnew(SignedLists.SignedList list, String reason, Instant due) {
        return new Warning(
                "list-outdated",
                "The " + list.edition() + " " + list.kind().words() + " must be signed anew: " + reason + ".",
                due);
    }

    /** While it can make its keys and they are certified, a rotation looks after itself. */
    private Optional<Warning> shortage(ListRotation rotation, Instant now) {
        List<ListSigner> own = signers.live().stream()
                .filter(signer -> signer.madeBy(rotation))
                .toList();
        List<ListSigner> certified =
                own.stream().filter(signer -> signer.certificate() != null).toList();
        Instant covered = Succession.coveredUntil(certified.stream().flatMap(signer -> signer.usage().stream()), now);
        boolean stuck =
                certified.size() < own.size() || rotation.nextStart(own, now).isPresent();
        if (!stuck || covered.isAfter(now.plus(WARN_AHEAD))) {
            return Optional.empty();
        }
        String message = "The rotation %s has certified %s signers only until %s. The CSCA must certify the next."
                .formatted(rotation.id(), rotation.rule().kind().words(), covered.truncatedTo(ChronoUnit.SECONDS));
        return Optional.of(new Warning("list-signer-low", message, covered));
    }
}
