package org.chancery.icao.trust;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.chancery.icao.internal.anchoring.Evidence;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.icao.internal.anchoring.TrustState;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.icao.x509.Name;

/**
 * The CSCA keys that a verifier trusts. Each key stands alone: a path is one certificate long, and trusting a key
 * lends nothing to the keys that it has linked (Doc 9303 Part 12, 2). Immutable.
 */
public final class Anchors {
    private final Map<KeyIdentifier, List<Anchor>> byIdentifier = new HashMap<>();
    private final Map<Name, List<Anchor>> byName = new HashMap<>();

    private final Set<Anchor> barred = new HashSet<>();

    private Anchors() {}

    /** Trusts the key of each CSCA certificate as given, root or link, and ignores all other certificates. */
    public static Anchors of(Collection<Certificate> certificates) {
        var anchors = new Anchors();
        certificates.stream()
                .filter(Certificate::isCsca)
                .distinct()
                .collect(groupingBy(Certificate::key, LinkedHashMap::new, toList()))
                .forEach((key, presenting) -> anchors.add(new Anchor(presenting, key.postQuantum(), Optional.empty())));
        return anchors;
    }

    /** A PKD's keys. Those that it has ceased to trust come too, so that their documents fail with the reason. */
    public static Anchors of(TrustState trust) {
        var anchors = new Anchors();
        for (KeyTrust key : trust.keys()) {
            if (key.status() != KeyTrust.Status.UNTRUSTED) {
                Anchor anchor = anchorOf(key);
                anchors.add(anchor);
                // A revoked key's last CRL still counts.
                if (!key.trusted() && key.status() != KeyTrust.Status.REVOKED) {
                    anchors.barred.add(anchor);
                }
            }
        }
        return anchors;
    }

    private static Anchor anchorOf(KeyTrust key) {
        List<Evidence.Csca> presenting = key.vouched().isEmpty() ? key.certificates() : key.vouched();
        return new Anchor(
                presenting.stream().map(Evidence.Csca::certificate).toList(),
                key.meetsPostQuantum(),
                key.trusted() ? Optional.empty() : Optional.of(key.reasons().getFirst()));
    }

    private void add(Anchor anchor) {
        for (Certificate certificate : anchor.certificates()) {
            byIdentifier
                    .computeIfAbsent(certificate.keyIdentifier(), _ -> new ArrayList<>())
                    .add(anchor);
            byName.computeIfAbsent(certificate.subject(), _ -> new ArrayList<>())
                    .add(anchor);
        }
    }

    public boolean isEmpty() {
        return byName.isEmpty();
    }

    /** The keys that may have signed for this issuer, the likeliest first. Only the signature can tell. */
    List<Anchor> candidates(Name issuer, Optional<KeyIdentifier> authority) {
        return known(issuer, authority)
                .filter(anchor -> !barred.contains(anchor))
                .toList();
    }

    /** The same among the keys whose signatures count for nothing. */
    List<Anchor> barred(Name issuer, Optional<KeyIdentifier> authority) {
        return known(issuer, authority).filter(barred::contains).toList();
    }

    private Stream<Anchor> known(Name issuer, Optional<KeyIdentifier> authority) {
        List<Anchor> identified = authority.map(byIdentifier::get).orElse(List.of());
        // One key may stand under two countries, so those of the right name go first.
        return Stream.of(
                        identified.stream().filter(anchor -> anchor.isNamed(issuer)),
                        identified.stream(),
                        named(issuer).stream())
                .flatMap(anchors -> anchors)
                .distinct();
    }

    /** Which of several issuers under one state code bears this name, if any of its certificates says so. */
    Optional<String> authorityCode(Name name) {
        return named(name).stream()
                .filter(anchor -> !barred.contains(anchor))
                .flatMap(anchor -> anchor.certificates().stream())
                .flatMap(certificate -> certificate.authorityCode().stream())
                .findFirst();
    }

    private List<Anchor> named(Name name) {
        return byName.getOrDefault(name, List.of());
    }
}
