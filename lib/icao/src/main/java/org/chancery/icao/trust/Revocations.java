package org.chancery.icao.trust;

import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.chancery.icao.internal.anchoring.AnchorId;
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
    private final Holdings holdings;
    private final Map<String, List<Held>> byCountry = new ConcurrentHashMap<>();
    private final Map<Crl, Optional<Anchor>> signers = new ConcurrentHashMap<>();

    /** Years of CRLs are kept and few bear on one document, so a signature is checked when it first matters. */
    private final class Held {
        private final Crl crl;

        Held(Crl crl) {
            this.crl = crl;
        }

        Crl crl() {
            return crl;
        }

        /** Absent if no trusted key verifies the CRL. */
        Optional<Anchor> signer() {
            return signers.computeIfAbsent(crl, _ -> signerOf(crl, anchors));
        }
    }

    Revocations(Anchors anchors, Holdings holdings) {
        this.anchors = anchors;
        this.holdings = holdings;
        lineages = new Lineages(anchors);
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
        Optional<String> revoked = revocationOf(signer, anchor);
        if (revoked.isPresent()) {
            return Check.REVOCATION.failed(revoked.get());
        }
        List<Held> held = heldFor(signer);
        Predicate<Held> speaks = each -> each.signer().isPresent() && isOfLine(each, signer, anchor);
        if (held.stream().anyMatch(speaks)) {
            return clear(held, speaks, at);
        }
        if (held.stream().anyMatch(each -> each.signer().isEmpty())) {
            return undetermined("no trusted key verifies the CRL");
        }
        return undetermined(held.isEmpty() ? "no CRL of this CSCA is at hand" : "the CRLs at hand are another line's");
    }

    /** A serial is never reused and a revocation never ends, so any verified CRL counts, whatever its date or line. */
    Optional<String> revocationOf(Certificate signer, Anchor anchor) {
        return heldFor(signer).stream()
                .flatMap(held -> held
                        .crl()
                        .entry(signer.serial())
                        .filter(_ -> held.signer().isPresent())
                        .map(entry -> "the DS certificate was revoked on " + entry.revoked())
                        .or(() -> revocationOfCsca(held, anchor))
                        .stream())
                .findFirst();
    }

    /** Newest first. */
    private List<Held> heldFor(Certificate signer) {
        List<Held> ofCountry = byCountry.computeIfAbsent(
                AnchorId.countryOf(signer.issuer()),
                country -> holdings.crls(country).stream()
                        .sorted(Comparator.comparing(Crl::thisUpdate).reversed())
                        .map(Held::new)
                        .toList());
        var apart = new HashMap<Name, Boolean>();
        return ofCountry.stream()
                .filter(held ->
                        !apart.computeIfAbsent(held.crl().issuer(), name -> areKnownToDiffer(name, signer.issuer())))
                .toList();
    }

    /** A revoked root or link voids its key, and with it each successor that it linked (Part 12, 4.1.5.1). */
    private Optional<String> revocationOfCsca(Held held, Anchor anchor) {
        if (held.crl().entries().isEmpty()) {
            return Optional.empty();
        }
        for (Certificate csca : lineages.of(anchor)) {
            Optional<Crl.Entry> entry = held.crl().entry(csca.serial());
            if (entry.isPresent() && held.signer().isPresent() && speaksFor(held, csca)) {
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
        Anchor issuer = held.signer().orElseThrow();
        return issuer.withdrawal().isEmpty()
                && issuer.key().postQuantum() == anchor.key().postQuantum()
                && anchors.authorityCode(held.crl().issuer()).equals(anchors.authorityCode(signer.issuer()));
    }

    /** The CRLs come newest first. One with a critical extension may be a delta or a part. */
    private static Step clear(List<Held> held, Predicate<Held> speaks, Instant at) {
        List<Held> full = held.stream()
                .filter(each -> each.crl().criticalExtensions().isEmpty())
                .toList();
        Optional<Crl> newest = full.stream().filter(speaks).map(Held::crl).findFirst();
        if (newest.isEmpty()) {
            return undetermined("the CRL has a critical extension, so it may not be a full one");
        }
        return full.stream()
                .filter(each -> !at.isBefore(each.crl().thisUpdate()))
                .filter(each -> each.crl()
                        .nextUpdate()
                        .filter(next -> !at.isAfter(next))
                        .isPresent())
                .filter(speaks)
                .map(Held::crl)
                .findFirst()
                .map(crl -> Check.REVOCATION.passed("not on the CRL of " + crl.thisUpdate() + " by " + crl.issuer()))
                .orElseGet(() -> undetermined("no CRL is current at " + at + "; the newest dates from "
                        + newest.get().thisUpdate()));
    }

    private static Step undetermined(String why) {
        return new Step(Check.REVOCATION, Outcome.REVOCATION_UNDETERMINED, "revocation undetermined: " + why);
    }
}
