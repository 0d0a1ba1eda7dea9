package org.chancery.icao.internal.anchoring;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.chancery.icao.internal.anchoring.Evidence.Csca;
import org.chancery.icao.internal.anchoring.Evidence.ListSigner;
import org.chancery.icao.internal.anchoring.Evidence.SignedList;
import org.chancery.icao.x509.Certificate;

/**
 * How far trust spreads from the own keys and the officers' decisions, past no barred key or list. It is the least
 * such set, so keys and lists that only vouch for each other stay outside.
 */
final class Reach {
    private final Evidence evidence;
    private final Set<AnchorId> barredKeys;
    private final Set<String> barredLists;
    private final Map<String, List<Decision>> decisions;
    private final Map<AnchorId, Set<Ground>> grounds = new HashMap<>();
    private final Map<AnchorId, Map<String, Csca>> vouched = new HashMap<>();
    private final Map<String, ListSigner> counted = new HashMap<>();
    private final Set<String> listed = new HashSet<>();

    Reach(Evidence evidence, Set<AnchorId> barredKeys, Set<String> barredLists) {
        this.evidence = evidence;
        this.barredKeys = barredKeys;
        this.barredLists = barredLists;
        decisions = evidence.decisions().stream().collect(groupingBy(Decision::subject));
        List<Csca> open = evidence.cscas();
        int before;
        do {
            before = open.size() - counted.size();
            evidence.lists().forEach(this::count);
            open = vouchAmong(open);
        } while (open.size() - counted.size() < before);
        // Once more for the further grounds of what was reached early.
        vouchAmong(evidence.cscas());
    }

    boolean has(AnchorId key) {
        return grounds.containsKey(key);
    }

    boolean counts(String list) {
        return counted.containsKey(list);
    }

    List<Ground> grounds(AnchorId key) {
        return List.copyOf(grounds.getOrDefault(key, Set.of()));
    }

    List<Csca> vouched(AnchorId key) {
        return List.copyOf(vouched.getOrDefault(key, Map.of()).values());
    }

    /** Those of the signers that are reached for this country. A CSCA speaks for no other. */
    Set<AnchorId> among(Set<AnchorId> signedBy, String country) {
        return signedBy.stream()
                .filter(key -> has(key) && !country.isEmpty() && key.country().equals(country))
                .collect(toSet());
    }

    /** Why a link lends no trust, in words; empty if it does. */
    Optional<String> objectionTo(Csca link) {
        Certificate certificate = link.certificate();
        if (link.signedBy().isEmpty()) {
            return Optional.of(
                    "no key in the store verifies its signature, which claims to be by " + certificate.issuer());
        }
        if (link.signedBy().stream().noneMatch(this::has)) {
            return Optional.of("the key that signed it is not trusted");
        }
        Set<AnchorId> issuers = among(link.signedBy(), link.anchor().country());
        if (issuers.isEmpty()) {
            return Optional.of("it is signed by another country's CSCA");
        }
        if (!isAdmitted(link)) {
            return Optional.of("it came only with lists that do not count");
        }
        boolean inTime = issuers.stream()
                .flatMap(issuer -> vouched(issuer).stream())
                .map(issuer -> issuer.certificate().validity().notAfter())
                .anyMatch(end -> !certificate.validity().notBefore().isAfter(end));
        return inTime ? Optional.empty() : Optional.of("it begins after the key that signed it had expired");
    }

    private boolean isAdmitted(Csca csca) {
        return csca.origin() != Evidence.Origin.LIST || listed.contains(csca.fingerprint());
    }

    private void count(SignedList list) {
        if (counts(list.fingerprint()) || list.fault().isPresent() || barredLists.contains(list.fingerprint())) {
            return;
        }
        list.signer().filter(signer -> !issuersOf(signer).isEmpty()).ifPresent(signer -> {
            counted.put(list.fingerprint(), signer);
            listed.addAll(list.members());
        });
    }

    private Set<AnchorId> issuersOf(ListSigner signer) {
        return among(signer.signedBy(), AnchorId.countryOf(signer.certificate().issuer()));
    }

    /** Returns those that nothing vouches for yet. */
    private List<Csca> vouchAmong(List<Csca> candidates) {
        var open = new ArrayList<Csca>();
        for (Csca csca : candidates) {
            List<Ground> found = barredKeys.contains(csca.anchor()) ? List.of() : groundsFor(csca);
            if (!found.isEmpty()) {
                grounds.computeIfAbsent(csca.anchor(), _ -> new LinkedHashSet<>())
                        .addAll(found);
            }
            if (!found.isEmpty() || (csca.selfSigned() && has(csca.anchor()) && isAdmitted(csca))) {
                vouched.computeIfAbsent(csca.anchor(), _ -> new TreeMap<>()).put(csca.fingerprint(), csca);
            } else {
                open.add(csca);
            }
        }
        return open;
    }

    private List<Ground> groundsFor(Csca csca) {
        var found = new ArrayList<Ground>();
        if (csca.origin().own()) {
            found.add(new Ground.Own());
        }
        for (Decision decision : decisions.getOrDefault(csca.fingerprint(), List.of())) {
            groundIn(decision).ifPresent(found::add);
        }
        Set<AnchorId> issuers = among(csca.signedBy(), csca.anchor().country());
        if (!csca.selfSigned() && !issuers.isEmpty() && objectionTo(csca).isEmpty()) {
            found.add(new Ground.Linked(csca, issuers));
        }
        return found;
    }

    private Optional<Ground> groundIn(Decision decision) {
        return switch (decision) {
            case Decision.Confirmed confirmed -> Optional.of(new Ground.Confirmed(confirmed));
            case Decision.Accepted accepted ->
                Optional.ofNullable(counted.get(accepted.list()))
                        .map(signer -> new Ground.Accepted(
                                accepted.list(), accepted.ruling(), signer.certificate(), issuersOf(signer)));
            case Decision.Distrusted _ -> Optional.empty();
        };
    }

    /** The post-quantum keys whose trust passes through no classical signature, since whoever breaks RSA makes those. */
    Set<AnchorId> postQuantumThroughout() {
        List<AnchorId> candidates = evidence.cscas().stream()
                .filter(csca -> has(csca.anchor()) && csca.certificate().key().postQuantum())
                .map(Csca::anchor)
                .toList();
        var assured = new HashSet<AnchorId>();
        int before;
        do {
            before = assured.size();
            for (AnchorId key : candidates) {
                if (grounds(key).stream().anyMatch(ground -> isPostQuantum(ground, assured))) {
                    assured.add(key);
                }
            }
        } while (assured.size() > before);
        return assured;
    }

    private static boolean isPostQuantum(Ground ground, Set<AnchorId> assured) {
        if (ground instanceof Ground.Accepted accepted
                && !accepted.signer().key().postQuantum()) {
            return false;
        }
        return ground.restsOn().isEmpty() || ground.restsOn().stream().anyMatch(assured::contains);
    }
}
