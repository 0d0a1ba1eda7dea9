package org.chancery.service.csca;

import java.time.Clock;
import java.util.List;
import java.util.Objects;
import org.chancery.icao.x509.Name;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.service.api.Problem;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.Vaults;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Settles every choice that a request for a CSCA key leaves open. */
@Component
public final class KeyPlans {
    private final CscaKeys cscaKeys;
    private final Vaults vaults;
    private final Clock clock;

    KeyPlans(CscaKeys cscaKeys, Vaults vaults, Clock clock) {
        this.cscaKeys = cscaKeys;
        this.vaults = vaults;
        this.clock = clock;
    }

    /** Takes the installation and its vaults as arguments, since at set-up they are not stored yet. */
    public KeyPlan settle(KeyRequest request, Installation installation, List<Vaults.Registered> among) {
        Algorithm algorithm = Problem.inField("algorithm", () -> Algorithms.named(request.algorithm()));
        Line line = Line.of(algorithm);
        String usualName =
                "CSCA " + installation.state().replace("<", "") + (line == Line.CLASSICAL ? "" : " Post-Quantum");
        Periods periods = Periods.csca(
                clock.instant(),
                Objects.requireNonNullElse(request.keyUsageYears(), Periods.DEFAULT_CSCA_YEARS),
                Objects.requireNonNullElse(request.documentYears(), Periods.DEFAULT_DOCUMENT_YEARS));
        var plan = new KeyPlan(
                line,
                algorithm.name(),
                vaults.choose(among, request.vault(), algorithm),
                installation.country(),
                installation.organization(),
                installation.marked(Objects.requireNonNullElse(request.commonName(), usualName)),
                installation.state(),
                installation.contact(),
                periods,
                installation.crlUrls().of(line),
                link(line, installation));
        checkName(plan, installation);
        return plan;
    }

    /** The first post-quantum key is linked from the classical one. */
    private KeyPlan.@Nullable Link link(Line line, Installation installation) {
        if (line == Line.CLASSICAL) {
            return null;
        }
        return cscaKeys.newest(Line.CLASSICAL)
                .map(issuer -> new KeyPlan.Link(
                        issuer.line(), issuer.id(), installation.crlUrls().of(issuer.line())))
                .orElse(null);
    }

    private void checkName(KeyPlan plan, Installation installation) {
        Name name = Problem.inField("commonName", plan::name);
        installation.refuseTestName(plan.commonName(), "commonName");
        Line other = plan.line() == Line.CLASSICAL ? Line.POST_QUANTUM : Line.CLASSICAL;
        if (cscaKeys.newest(other)
                .filter(key -> key.root().certificate().subject().equals(name))
                .isPresent()) {
            throw Problem.invalid(
                    "commonName", "must differ from the " + other + " line's, or readers would mix their CRLs up");
        }
    }
}
