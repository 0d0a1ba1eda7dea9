package org.chancery.service.csca;

import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.chancery.icao.signing.NameParts;
import org.chancery.icao.x509.Name;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.service.api.Problem;
import org.chancery.service.exchange.Wishes;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.Policies;
import org.chancery.service.installation.Policy;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.Placement;
import org.chancery.service.vault.Placements;
import org.chancery.service.vault.Vaults;
import org.springframework.stereotype.Component;

/** Settles every choice that a request for a CSCA key leaves open. */
@Component
public final class KeyPlans {
    private final CscaKeys cscaKeys;
    private final Vaults vaults;
    private final Placements placements;
    private final Clock clock;
    private final Installations installations;
    private final Policies policies;

    KeyPlans(
            CscaKeys cscaKeys,
            Vaults vaults,
            Placements placements,
            Clock clock,
            Installations installations,
            Policies policies) {
        this.cscaKeys = cscaKeys;
        this.vaults = vaults;
        this.placements = placements;
        this.clock = clock;
        this.installations = installations;
        this.policies = policies;
    }

    public KeyPlan settle(KeyRequest request) {
        return settle(request, installations.current(), policies.current(), vaults.all());
    }

    /** Takes the settings and the vaults as arguments, since at set-up they are not stored yet. */
    public KeyPlan settle(KeyRequest request, Installation installation, Policy policy, List<Vaults.Registered> among) {
        Algorithm algorithm = Problem.inField("algorithm", () -> Algorithms.named(request.algorithm()));
        Placement placement =
                placements.choose(among, request.vault(), request.classicalVault(), KeyPurpose.CSCA, algorithm);

        boolean atOnce = Objects.requireNonNullElse(request.activate(), false);
        if (atOnce && installation.purpose() == Installation.Purpose.PRODUCTION) {
            throw Problem.invalid("activate", "a production installation rolls over in stages");
        }
        Line line = Line.of(algorithm);
        int generation = cscaKeys.generations(line).size() + 1;
        Name name = name(request, line, installation);
        return new KeyPlan(
                line,
                generation,
                algorithm.name(),
                placement,
                policy.allowKeyBackup(),
                installation.marked("CSCA " + line + " " + generation),
                name.encoded(),
                installation.state(),
                installation.contact(),
                periods(request),
                installation.crlUrls().of(line),
                voucher(line)
                        .filter(_ -> !Objects.requireNonNullElse(request.withoutLink(), false))
                        .map(key -> new KeyPlan.Link(
                                key.line(), key.id(), installation.crlUrls().of(key.line())))
                        .orElse(null),
                atOnce || cscaKeys.active().isEmpty());
    }

    /** The line's own key, or for the first post-quantum key the classical one. A revoked or expired key vouches for nothing. */
    Optional<CscaKey> voucher(Line line) {
        boolean first = cscaKeys.generations(line).stream().allMatch(key -> key.activatedAt() == null);
        return cscaKeys.active(first ? Line.CLASSICAL : line)
                .filter(key -> key.root().revokedAt() == null && key.validity().contains(clock.instant()));
    }

    private Periods periods(KeyRequest request) {
        return Periods.csca(
                clock.instant(),
                Objects.requireNonNullElse(request.keyUsageYears(), Periods.USUAL_CSCA_YEARS),
                Objects.requireNonNullElse(request.documentYears(), Wishes.USUAL_DOCUMENT_YEARS));
    }

    private Name name(KeyRequest request, Line line, Installation installation) {
        Optional<CscaKey> predecessor = cscaKeys.active(line);
        if (request.commonName() == null && predecessor.isPresent()) {
            return predecessor.get().certificate().subject();
        }
        String usual =
                "CSCA " + installation.state().replace("<", "") + (line == Line.CLASSICAL ? "" : " Post-Quantum");
        String commonName = installation.marked(Objects.requireNonNullElse(request.commonName(), usual));
        installation.refuseTestName(commonName, "commonName");
        Name name = Problem.inField(
                "commonName",
                () -> new NameParts(installation.country(), installation.organization(), commonName).toName());
        Line other = line == Line.CLASSICAL ? Line.POST_QUANTUM : Line.CLASSICAL;
        if (cscaKeys.generations(other).stream()
                .anyMatch(key -> key.certificate().subject().equals(name))) {
            throw Problem.invalid(
                    "commonName", "must differ from the " + other + " line's, or readers would mix their CRLs up");
        }
        return name;
    }
}
