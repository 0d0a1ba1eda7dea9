package org.chancery.icao.internal.analysis;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.chancery.icao.inspect.SignatureAlgorithm;
import org.chancery.icao.lint.Finding;
import org.chancery.icao.lint.Lint;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Digest;
import org.chancery.keys.verification.SignatureScheme;

/** Takes certificates one at a time, and keeps only the CSCAs', so a directory of any size fits. For one thread. */
public final class Survey {
    private static final int FIRST_YEAR = 2000;
    private static final int LAST_YEAR = 2200;
    private static final String NONE = "none";

    private final int year;
    private final Set<String> seen = new HashSet<>();
    private final List<Certificate> cscas = new ArrayList<>();
    private final Tally signersByCountry = new Tally();
    private final Tally signerRoles = new Tally();
    private final Tally keys = new Tally();
    private final Tally algorithms = new Tally();
    private final Tally hashes = new Tally();
    private final Tally findings = new Tally();
    private int total;

    /** The year is that of the quantum exposure. */
    public Survey(int year) {
        if (year < FIRST_YEAR || year > LAST_YEAR) {
            throw new IllegalArgumentException("The year must be from " + FIRST_YEAR + " to " + LAST_YEAR);
        }
        this.year = year;
    }

    public void add(Certificate certificate) {
        if (isNew(certificate)) {
            count(
                    certificate,
                    Lint.certificate(certificate, certificate.kind()).stream()
                            .map(Finding::rule)
                            .toList());
        }
    }

    /** For a certificate that was linted before. */
    public void add(Certificate certificate, Collection<String> brokenRules) {
        if (isNew(certificate)) {
            count(certificate, brokenRules);
        }
    }

    public Analysis analysis() {
        var graph = new LinkGraph(cscas);
        var roles = new Tally();
        var selfSigned = new Tally();
        var links = new Tally();
        for (Certificate csca : cscas) {
            LinkGraph.Role role = graph.roleOf(csca);
            roles.add(role.toString());
            (role == LinkGraph.Role.SELF_SIGNED ? selfSigned : links).add(countryOf(csca));
        }
        List<Analysis.Country> countries = Stream.of(selfSigned, links, signersByCountry)
                .flatMap(tally -> tally.counts().stream().map(Analysis.Count::name))
                .distinct()
                .map(code -> new Analysis.Country(code, selfSigned.of(code), links.of(code), signersByCountry.of(code)))
                .sorted(Comparator.comparingInt(Analysis.Country::total)
                        .reversed()
                        .thenComparing(Analysis.Country::country))
                .toList();
        return new Analysis(
                total,
                seen.size(),
                countries,
                keys.counts(),
                algorithms.counts(),
                hashes.counts(),
                Stream.concat(roles.counts().stream(), signerRoles.counts().stream())
                        .toList(),
                findings.counts(),
                graph.chains(),
                Exposures.in(year, cscas));
    }

    static String countryOf(Certificate certificate) {
        return certificate.subject().country().filter(code -> !code.isBlank()).orElse(NONE);
    }

    private boolean isNew(Certificate certificate) {
        total++;
        return seen.add(certificate.fingerprint());
    }

    private void count(Certificate certificate, Collection<String> brokenRules) {
        if (certificate.isCsca()) {
            cscas.add(certificate);
        } else {
            signersByCountry.add(countryOf(certificate));
            signerRoles.add(certificate.kind().toString());
        }
        keys.add(certificate.key().description());
        algorithms.add(SignatureAlgorithm.of(certificate.signatureAlgorithm()).name());
        hashes.add(SignatureScheme.of(certificate.signatureAlgorithm(), null)
                .map(scheme -> scheme.digest().map(Digest::toString).orElse("none of its own"))
                .orElse("unknown"));
        Set.copyOf(brokenRules).forEach(findings::add);
    }
}
