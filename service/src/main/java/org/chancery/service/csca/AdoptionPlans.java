package org.chancery.service.csca;

import java.math.BigInteger;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.chancery.icao.lint.Finding;
import org.chancery.icao.lint.Lint;
import org.chancery.icao.lint.Severity;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.Csca;
import org.chancery.icao.signing.Draft;
import org.chancery.icao.signing.LintFailure;
import org.chancery.icao.signing.NameParts;
import org.chancery.icao.signing.Subject;
import org.chancery.icao.signing.Terms;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.ThrowAwayKeys;
import org.chancery.service.api.Problem;
import org.chancery.service.exchange.Wishes;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.FoundKey;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.Placements;
import org.chancery.service.vault.RestoredKeys;
import org.chancery.service.vault.Vaults;
import org.springframework.stereotype.Component;

/** Checks a request for adoption against the files, the token and the profile. */
@Component
public final class AdoptionPlans {
    private final Installations installations;
    private final Vaults vaults;
    private final Placements placements;
    private final RestoredKeys restored;
    private final Clock clock;

    AdoptionPlans(
            Installations installations, Vaults vaults, Placements placements, RestoredKeys restored, Clock clock) {
        this.installations = installations;
        this.vaults = vaults;
        this.placements = placements;
        this.restored = restored;
        this.clock = clock;
    }

    /** The content of a ceremony that adopts a CSCA. */
    public record Plan(Line line, FoundKey key, List<String> waivers, List<byte[]> certificates, byte[] crl) {
        Estate estate() {
            return Estate.of(certificates, crl);
        }
    }

    public Plan settle(AdoptionRequest request) {
        Estate estate = Estate.of(request.certificates(), request.crl());
        Certificate current = estate.current();
        checkRoots(estate);
        Algorithm algorithm = Problem.inField("algorithm", () -> RestoredKeys.algorithm(current, request.algorithm()));
        List<String> waivers = Objects.requireNonNullElse(request.waivers(), List.<String>of()).stream()
                .distinct()
                .sorted()
                .toList();
        checkWaivers(new Csca(current, algorithm), current, Line.of(algorithm), waivers);

        Vaults.Registered vault = vaults.named(request.vault());
        placements.requireFit(vault, KeyPurpose.CSCA);
        boolean acceptWrappable = Objects.requireNonNullElse(request.acceptWrappable(), false);
        FoundKey key = vaults.activating(
                List.of(vault),
                request.pins(),
                () -> restored.adoptable(vault, current.publicKey(), algorithm, acceptWrappable));
        return new Plan(Line.of(algorithm), key, waivers, request.certificates(), request.crl());
    }

    private void checkRoots(Estate estate) {
        Installation installation = installations.current();
        for (Certificate root : estate.roots()) {
            if (!root.subject().country().equals(Optional.of(installation.country()))) {
                throw Problem.invalid(
                        "certificates",
                        root.subject() + " is not of this installation's country, " + installation.country());
            }
            root.subject().commonName().ifPresent(name -> installation.refuseTestName(name, "certificates"));
        }
        if (!estate.current().validity().contains(clock.instant())) {
            throw Problem.invalid(
                    "certificates",
                    "the newest root is valid only from " + estate.current().validity());
        }
        if (estate.crl().thisUpdate().isAfter(clock.instant())) {
            throw Problem.invalid("crl", "it is dated " + estate.crl().thisUpdate() + ", which is still to come");
        }
    }

    /** Lints one of each thing that the key will sign, so that no fault comes to light only when a CRL is due. */
    private void checkWaivers(Csca csca, Certificate root, Line line, List<String> waivers) {
        for (String rule : waivers) {
            if (!Lint.ruleNames().contains(rule) || !Lint.waivable(rule)) {
                throw Problem.invalid("waivers", "'" + rule + "' is no lint rule that can be waived");
            }
        }
        List<Problem.Fault> faults = samples(csca, root, line).stream()
                .flatMap(draft -> unwaived(draft, waivers))
                .map(finding -> new Problem.Fault(
                        null,
                        "waivers",
                        "what this CSCA signs would break the rule %s (%s); it takes a waiver (--waive %s)"
                                .formatted(finding.rule(), finding.citation(), finding.rule())))
                .distinct()
                .toList();
        if (!faults.isEmpty()) {
            throw Problem.invalid(faults);
        }
    }

    private List<Draft<?>> samples(Csca csca, Certificate root, Line line) {
        Installation installation = installations.current();
        Instant now = clock.instant();
        var subject = new Subject(
                new NameParts(installation.country(), installation.organization(), "Sample").toName(),
                new Contact(installation.contact(), installation.state()),
                ThrowAwayKeys.generate(Algorithms.named("ECDSA-P256")).publicKey());
        Terms terms = Periods.listSigner(now, 1)
                .endingBy(root.validity().notAfter())
                .terms(installation.crlUrls().of(line));
        return List.of(
                csca.link(subject, terms),
                csca.documentSigner(subject, terms, Wishes.PASSPORTS),
                csca.masterListSigner(subject, terms),
                csca.crl(BigInteger.ONE, now, now.plus(Duration.ofDays(90)), List.of()));
    }

    private static Stream<Finding> unwaived(Draft<?> draft, List<String> waivers) {
        try {
            draft.check(Set.copyOf(waivers));
            return Stream.empty();
        } catch (LintFailure failure) {
            return failure.findings().stream()
                    .filter(finding -> finding.severity() == Severity.ERROR && !waivers.contains(finding.rule()));
        }
    }
}
