package org.chancery.icao.internal.anchoring;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;

/**
 * One CSCA on one line: the trusted keys that share a CRL. They belong together by a link or by a name. A country does
 * not settle it, since Hong Kong, Macao and mainland China share one.
 *
 * @param keys newest first
 */
public record Authority(List<KeyTrust> keys) {
    private static final Comparator<KeyTrust> NEWEST_FIRST = Comparator.<KeyTrust, Instant>comparing(
                    key -> key.face().certificate().validity().notBefore())
            .reversed();

    public static List<Authority> in(TrustState trust) {
        var authorities = new ArrayList<Authority>();
        trust.keys().stream()
                .filter(KeyTrust::trusted)
                .collect(groupingBy(key -> key.id().country(), TreeMap::new, toList()))
                .forEach((_, keys) -> authorities.addAll(among(keys)));
        return authorities;
    }

    private static List<Authority> among(List<KeyTrust> country) {
        var authorities = new ArrayList<Authority>();
        var left = new ArrayList<>(country);
        left.sort(NEWEST_FIRST);
        while (!left.isEmpty()) {
            var found = new ArrayList<>(List.of(left.removeFirst()));
            for (int next = 0; next < found.size(); next++) {
                KeyTrust key = found.get(next);
                left.stream().filter(other -> belongTogether(key, other)).forEach(found::add);
                left.removeIf(other -> belongTogether(key, other));
            }
            authorities.add(new Authority(found.stream().sorted(NEWEST_FIRST).toList()));
        }
        return authorities;
    }

    private static boolean belongTogether(KeyTrust one, KeyTrust other) {
        return one.postQuantum() == other.postQuantum()
                && (links(one, other) || links(other, one) || shareAName(one, other));
    }

    private static boolean links(KeyTrust issuer, KeyTrust subject) {
        return subject.vouched().stream().anyMatch(link -> link.signedBy().contains(issuer.id()));
    }

    private static boolean shareAName(KeyTrust one, KeyTrust other) {
        return one.vouched().stream()
                .map(csca -> csca.certificate().subject())
                .anyMatch(name -> other.vouched().stream()
                        .anyMatch(csca -> csca.certificate().subject().equals(name)));
    }

    public KeyTrust newest() {
        return keys.getFirst();
    }

    public boolean signed(Set<AnchorId> signedBy) {
        return keys.stream().anyMatch(key -> signedBy.contains(key.id()));
    }

    /** Where its certificates say that its CRL is, those of the newest key first. */
    public List<String> distributionPoints() {
        return keys.stream()
                .flatMap(key -> key.vouched().stream())
                .filter(Evidence.Csca::selfSigned)
                .flatMap(csca -> csca.certificate().distributionPoints().stream())
                .distinct()
                .toList();
    }
}
