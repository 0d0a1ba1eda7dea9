package org.chancery.service.signer;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.chancery.icao.x509.Crl;
import org.chancery.service.access.Facility;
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
    private final Modes modes;
    private final Anchors anchors;
    private final KeyRegister register;
    private final Clock clock;

    SignerUpkeep(
            DocumentSigners signers,
            Rotations rotations,
            Modes modes,
            Anchors anchors,
            KeyRegister register,
            Clock clock) {
        this.signers = signers;
        this.rotations = rotations;
        this.modes = modes;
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
        signers.certifiedSince(now.minus(WARN_AHEAD)).stream()
                .collect(Collectors.groupingBy(Ds::facility))
                .forEach((facility, recent) -> warnings.addAll(ofFacility(facility, recent, now)));
        return warnings;
    }

    /** The recent signers include spent ones: a facility that has run out is warned of. */
    private List<Warning> ofFacility(Facility facility, List<Ds> recent, Instant now) {
        Schedule schedule = modes.of(facility);
        List<String> types =
                recent.stream().flatMap(ds -> ds.documentTypes().stream()).toList();
        LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        var warnings = new ArrayList<Warning>();

        for (Schedule.Need need : schedule.needs(types, today, today.plusDays(WARN_AHEAD.toDays()))) {
            List<Ds> own = recent.stream().filter(need.seat()::suits).toList();
            if (own.isEmpty()) {
                warnings.add(vacancy(facility, need));
            } else {
                byHand(facility, own, now)
                        .filter(warning -> !warnings.contains(warning))
                        .ifPresent(warnings::add);
            }
        }
        return warnings;
    }

    private static Warning vacancy(Facility facility, Schedule.Need need) {
        String message = "%s cannot sign in the mode %s, which holds on %s: it has no %s Document Signer."
                .formatted(facility.name(), need.mode(), need.day(), need.seat());
        return new Warning(
                "signer-missing",
                message,
                need.day().atStartOfDay(ZoneOffset.UTC).toInstant());
    }

    /** For signers that no running rotation follows up. */
    private Optional<Warning> byHand(Facility facility, List<Ds> recent, Instant now) {
        boolean rotating = rotations.running().stream()
                .map(Rotation::specification)
                .anyMatch(keys -> keys.facility().equals(facility.name())
                        && keys.line() == recent.getLast().line());
        List<Ds> left = recent.stream().filter(ds -> ds.state(now).hasFuture()).toList();
        return rotating
                ? Optional.empty()
                : shortage(facility.name(), left, recent.getLast().limit(), now);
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
