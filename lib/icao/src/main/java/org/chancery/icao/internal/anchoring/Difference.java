package org.chancery.icao.internal.anchoring;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.verification.VerifyingKey;

/**
 * What changes from one set of CSCA certificates to another. Certificates are compared whole, and duplicates count once.
 *
 * @param newlyLinked the added links that are valid under a key of either set, and lead to a key that had none before
 * @param expiring those of the second set whose key has no certificate there that outlasts the horizon
 */
public record Difference(
        List<Entry> added, List<Entry> removed, int inBoth, List<Entry> newlyLinked, List<Entry> expiring) {

    /** One certificate, as far as a reviewer needs it. */
    public record Entry(
            String fingerprint, String country, String subject, String issuer, String key, Instant notAfter) {
        static Entry of(Certificate certificate) {
            return new Entry(
                    certificate.fingerprint(),
                    AnchorId.countryOf(certificate.subject()),
                    certificate.subject().toString(),
                    certificate.issuer().toString(),
                    certificate.key().description(),
                    certificate.validity().notAfter());
        }
    }

    /** What has expired by {@code now} is not about to. */
    public static Difference between(
            Collection<Certificate> from, Collection<Certificate> to, Instant now, Duration horizon) {
        Set<Certificate> before = new HashSet<>(from);
        Set<Certificate> after = new HashSet<>(to);
        List<Certificate> added =
                after.stream().filter(each -> !before.contains(each)).toList();
        return new Difference(
                entries(added.stream()),
                entries(before.stream().filter(each -> !after.contains(each))),
                after.size() - added.size(),
                entries(newlyLinked(before, after, added)),
                entries(expiring(after, now, now.plus(horizon))));
    }

    private static Stream<Certificate> newlyLinked(
            Set<Certificate> before, Set<Certificate> after, List<Certificate> added) {
        var keyring = new Keyring();
        Stream.concat(before.stream(), after.stream())
                .filter(Certificate::isCsca)
                .forEach(csca -> keyring.add(csca, AnchorId.of(csca)));
        Map<AnchorId, List<Certificate>> earlier =
                before.stream().filter(Certificate::isCsca).collect(groupingBy(AnchorId::of));
        return added.stream()
                .filter(link -> isValidLink(link, keyring))
                .filter(link -> earlier.getOrDefault(AnchorId.of(link), List.of()).stream()
                        .noneMatch(old -> isValidLink(old, keyring)));
    }

    private static boolean isValidLink(Certificate certificate, Keyring keyring) {
        if (!certificate.isCsca()) {
            return false;
        }
        AnchorId own = AnchorId.of(certificate);
        return keyring.signersOf(certificate, own).stream()
                .anyMatch(signer -> !signer.equals(own) && signer.country().equals(own.country()));
    }

    private static Stream<Certificate> expiring(Set<Certificate> certificates, Instant now, Instant until) {
        Set<VerifyingKey> lasting = certificates.stream()
                .filter(each -> each.validity().notAfter().isAfter(until))
                .map(Certificate::key)
                .collect(toSet());
        return certificates.stream()
                .filter(each -> !each.validity().notAfter().isBefore(now) && !lasting.contains(each.key()));
    }

    private static List<Entry> entries(Stream<Certificate> certificates) {
        return certificates
                .map(Entry::of)
                .sorted(Comparator.comparing(Entry::country)
                        .thenComparing(Entry::notAfter)
                        .thenComparing(Entry::fingerprint))
                .toList();
    }
}
