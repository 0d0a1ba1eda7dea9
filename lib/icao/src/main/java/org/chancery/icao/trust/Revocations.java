package org.chancery.icao.trust;

import static java.util.stream.Collectors.groupingBy;

import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.Name;

/**
 * Revocation by Doc 9303 Part 12, Appendix D. There a CRL speaks for every certificate of its country, since the newest
 * key signs it, perhaps under a new name. Two cases need more care, and in both a CRL's silence proves nothing: a CSCA
 * with a classical and a post-quantum line, each with its own CRL, and several CSCAs that share a country.
 */
final class Revocations {
    private final Anchors anchors;
    private final Lineages lineages;
    private final Map<Optional<String>, List<Held>> byCountry;

    /** The signer is absent if no trusted key verifies the CRL. */
    private record Held(Crl crl, Optional<Anchor> signer) {}

    Revocations(Anchors anchors, Collection<Crl> crls) {
        this.anchors = anchors;
        lineages = new Lineages(anchors);
        byCountry = crls.stream()
                .sorted(Comparator.comparing(Crl::thisUpdate).reversed())
                .map(crl -> new Held(crl, signerOf(crl, anchors)))
                .collect(groupingBy(held -> held.crl().issuer().country()));
    }

    /** The key must be trusted for the CRL's country, or one state could revoke another's signers. */
    private static Optional<Anchor> signerOf(Crl crl, Anchors anchors) {
        return anchors.candidates(crl.issuer(), crl.authorityKeyIdentifier()).stream()
                .filter(anchor -> anchor.certificates().stream()
                        .anyMatch(csca ->
                                csca.subject().country().equals(crl.issuer().country())))
                .filter(anchor -> crl.verify(anchor.key()).isValid())
                .findFirst();
    }

    Step check(Certificate signer, Anchor anchor, Instant at) {
        List<Held> held = byCountry.getOrDefault(signer.issuer().country(), List.of()).stream()
                .filter(candidate -> !areKnownToDiffer(candidate.crl().issuer(), signer.issuer()))
                .toList();
        List<Held> verified =
                held.stream().filter(each -> each.signer().isPresent()).toList();
        for (Held each : verified) {
            Optional<String> revoked = revocationIn(each, signer, anchor);
            if (revoked.isPresent()) {
                return Check.REVOCATION.failed(revoked.get());
            }
        }
        List<Crl> ofLine = verified.stream()
                .filter(each -> isOfLine(each, signer, anchor))
                .map(Held::crl)
                .toList();
        if (!ofLine.isEmpty()) {
            return clear(ofLine, at);
        }
        if (verified.size() < held.size()) {
            return undetermined("no trusted key verifies the CRL");
        }
        return undetermined(held.isEmpty() ? "no CRL of this CSCA is at hand" : "the CRLs at hand are another line's");
    }

    /** A serial is never reused and a revocation never ends, so any verified CRL counts, whatever its date or line. */
    private Optional<String> revocationIn(Held held, Certificate signer, Anchor anchor) {
        return held.crl()
                .entry(signer.serial())
                .map(entry -> "the DS certificate was revoked on " + entry.revoked())
                .or(() -> revocationOfCsca(held, anchor));
    }

    /** A revoked root or link voids its key, and with it each successor that it linked (Part 12, 4.1.5.1). */
    private Optional<String> revocationOfCsca(Held held, Anchor anchor) {
        if (held.crl().entries().isEmpty()) {
            return Optional.empty();
        }
        for (Certificate csca : lineages.of(anchor)) {
            Optional<Crl.Entry> entry = held.crl().entry(csca.serial());
            if (entry.isPresent() && speaksFor(held, csca)) {
                String which = anchor.certificates().contains(csca)
                        ? "the CSCA that issued the DS certificate"
                        : "an earlier CSCA key, which linked the one that issued the DS certificate,";
                return Optional.of(which + " was revoked on " + entry.get().revoked());
            }
        }
        return Optional.empty();
    }

    /** Roots often have serials such as 1, so here a shared country is not enough. */
    private boolean speaksFor(Held held, Certificate csca) {
        return csca.issuer().equals(held.crl().issuer())
                || held.crl().formerNames().contains(csca.issuer())
                || lineages.of(held.signer().orElseThrow()).contains(csca);
    }

    private boolean areKnownToDiffer(Name one, Name other) {
        Optional<String> first = anchors.authorityCode(one);
        Optional<String> second = anchors.authorityCode(other);
        return first.isPresent() && second.isPresent() && !first.equals(second);
    }

    private boolean isOfLine(Held held, Certificate signer, Anchor anchor) {
        return held.signer().orElseThrow().key().postQuantum() == anchor.key().postQuantum()
                && anchors.authorityCode(held.crl().issuer()).equals(anchors.authorityCode(signer.issuer()));
    }

    /** The CRLs come newest first. One with a critical extension may be a delta or a part. */
    private static Step clear(List<Crl> crls, Instant at) {
        List<Crl> full =
                crls.stream().filter(crl -> crl.criticalExtensions().isEmpty()).toList();
        if (full.isEmpty()) {
            return undetermined("the CRL has a critical extension, so it may not be a full one");
        }
        return full.stream()
                .filter(crl -> !at.isBefore(crl.thisUpdate()))
                .filter(crl ->
                        crl.nextUpdate().filter(next -> !at.isAfter(next)).isPresent())
                .findFirst()
                .map(crl -> Check.REVOCATION.passed("not on the CRL of " + crl.thisUpdate() + " by " + crl.issuer()))
                .orElseGet(() -> undetermined("no CRL is current at " + at + "; the newest dates from "
                        + full.getFirst().thisUpdate()));
    }

    private static Step undetermined(String why) {
        return new Step(Check.REVOCATION, Outcome.REVOCATION_UNDETERMINED, "revocation undetermined: " + why);
    }
}
