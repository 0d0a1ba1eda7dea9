package org.chancery.service.signer;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.chancery.icao.x509.Crl;
import org.chancery.service.audit.Actor;
import org.chancery.service.database.Chore;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.Watch;
import org.chancery.service.vault.KeyRegister;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Retires the keys that will sign no more, and warns before a facility runs out of those that will. */
@Component
final class SignerUpkeep implements Watch {
    private static final Duration WARN_AHEAD = Duration.ofDays(30);

    private final DocumentSigners signers;
    private final Rotations rotations;
    private final Anchors anchors;
    private final KeyRegister register;
    private final Clock clock;

    SignerUpkeep(DocumentSigners signers, Rotations rotations, Anchors anchors, KeyRegister register, Clock clock) {
        this.signers = signers;
        this.rotations = rotations;
        this.anchors = anchors;
        this.register = register;
        this.clock = clock;
    }

    @Bean
    Chore retireSigners() {
        return new Chore(
                "retire-signers",
                Duration.ofMinutes(10),
                () -> signers.live().stream()
                        .filter(ds -> ds.revoked() || ds.usedUp(clock.instant()))
                        .forEach(ds -> register.retire(
                                ds.key(),
                                ds.revoked() ? "revoked" : "its time or its count is used up",
                                Actor.SYSTEM)));
    }

    @Override
    public List<Warning> warnings(Instant now) {
        List<Ds> live = signers.live();
        var warnings = new ArrayList<Warning>();
        for (Line line : Line.values()) {
            anchors.crl(line)
                    .flatMap(Crl::nextUpdate)
                    .flatMap(next -> Watch.crlDue("signer", line, next, now))
                    .ifPresent(warnings::add);
        }
        for (Rotation rotation : rotations.running()) {
            List<Ds> own = rotation.own(live, now).toList();
            // While it can make its keys and they are certified, a rotation looks after itself.
            if (rotation.nextStart(live, now).isPresent() || own.stream().anyMatch(ds -> ds.certificate() == null)) {
                shortage(
                                rotation.specification().facility(),
                                own,
                                rotation.specification().limit(),
                                now)
                        .ifPresent(warnings::add);
            }
        }
        byHand(now)
                .forEach((facility, recent) -> shortage(
                                facility,
                                recent.stream()
                                        .filter(ds -> ds.state(now).hasFuture())
                                        .toList(),
                                recent.getLast().limit(),
                                now)
                        .ifPresent(warnings::add));
        return warnings;
    }

    /** The recent signers of the facilities that have no rotation, spent ones too: a facility that has run out is warned of. */
    private Map<String, List<Ds>> byHand(Instant now) {
        Set<String> rotating = rotations.running().stream()
                .map(rotation -> rotation.specification().facility())
                .collect(Collectors.toSet());
        return signers.certifiedSince(now.minus(WARN_AHEAD)).stream()
                .filter(ds -> !rotating.contains(ds.facility().name()))
                .collect(Collectors.groupingBy(ds -> ds.facility().name()));
    }

    private static Optional<Warning> shortage(String facility, List<Ds> signers, long limit, Instant now) {
        List<Ds> certified =
                signers.stream().filter(ds -> ds.certificate() != null).toList();
        long quota = Rotation.quota(certified.stream(), now);
        Instant covered = Rotation.coveredUntil(certified, now).truncatedTo(ChronoUnit.SECONDS);
        String remedy = " Another Document Signer must be made and certified.";
        if (quota * 2 < limit) {
            return Optional.of(new Warning(
                    "quota-low", "The documents that " + facility + " can still sign: " + quota + "." + remedy, now));
        }
        if (covered.isBefore(now.plus(WARN_AHEAD))) {
            return Optional.of(new Warning(
                    "stock-low", facility + " has certified keys only until " + covered + "." + remedy, covered));
        }
        return Optional.empty();
    }
}
