package org.chancery.service.store;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.math.BigInteger;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.icao.internal.anchoring.AnchorId;
import org.chancery.icao.internal.anchoring.Authority;
import org.chancery.icao.internal.anchoring.Keyring;
import org.chancery.icao.internal.anchoring.TrustState;
import org.jspecify.annotations.Nullable;

/** One version of the store, without its Document Signers and the bytes of its CRLs and lists. Immutable. */
final class Snapshot {
    /** Clocks differ, and some issuers write their local time as UTC. */
    private static final Duration LEEWAY = Duration.ofDays(1);

    private final UUID version;
    private final Map<String, CertificateRow> certificates;
    private final Map<String, ListRow> lists = new LinkedHashMap<>();
    private final Map<String, CrlRow> crls = new LinkedHashMap<>();
    private final TrustState trust;
    private final Map<String, List<Authority>> authorities;
    private final Map<String, List<CrlRow>> crlsByCountry;
    private final Clock clock;

    Snapshot(
            UUID version,
            Map<String, CertificateRow> certificates,
            List<ListRow> lists,
            List<CrlRow> crls,
            TrustState trust,
            Clock clock) {
        this.version = version;
        this.certificates = certificates;
        this.trust = trust;
        this.clock = clock;
        lists.forEach(list -> this.lists.put(list.fingerprint(), list));
        crls.forEach(crl -> this.crls.put(crl.fingerprint(), crl));
        crlsByCountry = crls.stream().collect(groupingBy(CrlRow::country));
        authorities = Authority.in(trust).stream()
                .collect(groupingBy(authority -> authority.newest().id().country(), TreeMap::new, toList()));
    }

    UUID version() {
        return version;
    }

    TrustState trust() {
        return trust;
    }

    /** The CSCAs' and the list signers', by country and fingerprint. */
    Collection<CertificateRow> certificates() {
        return certificates.values();
    }

    Optional<CertificateRow> certificate(String fingerprint) {
        return Optional.ofNullable(certificates.get(fingerprint));
    }

    /** In the order of their import, as are the CRLs. */
    List<ListRow> lists() {
        return List.copyOf(lists.values());
    }

    Optional<ListRow> list(String fingerprint) {
        return Optional.ofNullable(lists.get(fingerprint));
    }

    List<CrlRow> crls() {
        return List.copyOf(crls.values());
    }

    Optional<CrlRow> crl(String fingerprint) {
        return Optional.ofNullable(crls.get(fingerprint));
    }

    List<Authority> authorities() {
        return authorities.values().stream().flatMap(List::stream).toList();
    }

    /** Newest first, but those that are dated in the future last. */
    List<CrlRow> crlsOf(Authority authority) {
        Instant now = clock.instant();
        Comparator<CrlRow> futureLast = Comparator.comparing(crl -> isPostdated(crl.thisUpdate(), now));
        return crlsByCountry.getOrDefault(authority.newest().id().country(), List.of()).stream()
                .filter(crl -> authority.signed(crl.signedBy()))
                .sorted(futureLast.thenComparing(CrlRow.BY_AGE.reversed()))
                .toList();
    }

    /**
     * The newest, and any that it does not replace while they last. Against Doc 9303, some CSCAs sign one with each key, or
     * issue deltas and partial ones.
     */
    Stream<CrlRow> crlsInForce(Authority authority) {
        record Series(Set<AnchorId> keys, boolean partial) {}
        Instant now = clock.instant();
        var seen = new HashSet<Series>();
        var inForce = new ArrayList<CrlRow>();
        for (CrlRow crl : crlsOf(authority)) {
            boolean newestOfSeries =
                    seen.add(new Series(crl.signedBy(), crl.findings().contains("crl.extension-forbidden")));
            if (inForce.isEmpty() || (newestOfSeries && crl.own() == null && crl.covers(now))) {
                inForce.add(crl);
            }
        }
        return inForce.stream();
    }

    Optional<Authority> authorityOf(Set<AnchorId> signedBy, String country) {
        return authorities.getOrDefault(country, List.of()).stream()
                .filter(authority -> authority.signed(signedBy))
                .findFirst();
    }

    Keyring keyring() {
        var keyring = new Keyring();
        trust.evidence().cscas().forEach(csca -> keyring.add(csca.certificate(), csca.anchor()));
        return keyring;
    }

    boolean counts(ListRow list) {
        return trust.objectionTo(list.signed()).isEmpty();
    }

    ListSummary summary(ListRow list) {
        Optional<String> objection = trust.objectionTo(list.signed());
        Optional<String> newer = objection.isPresent()
                ? Optional.empty()
                : successorOf(list)
                        .map(next ->
                                "its issuer signed the newer list " + next.fingerprint() + " at " + next.signedAt());
        return new ListSummary(
                list.fingerprint(),
                list.kind().toString(),
                list.country(),
                list.issuer(),
                list.signedAt(),
                list.certificates(),
                list.countries(),
                force(objection, newer),
                objection.or(() -> newer).orElse(null),
                list.warnings(),
                list.findings());
    }

    private Optional<ListRow> successorOf(ListRow list) {
        return authorityOf(list.signedBy(), list.country())
                .flatMap(authority -> lists.values().stream()
                        .filter(other -> ListRow.BY_AGE.compare(other, list) > 0 && authority.signed(other.signedBy()))
                        .filter(other -> other.isSameEdition(list) && counts(other))
                        .filter(other -> !isPostdated(other.signedAt(), clock.instant()))
                        .max(ListRow.BY_AGE));
    }

    /** One wrong year must not keep all that its issuer signs until then from the borders. */
    private static boolean isPostdated(@Nullable Instant date, Instant now) {
        return date != null && date.isAfter(now.plus(LEEWAY));
    }

    CrlSummary summary(CrlRow crl) {
        Optional<Authority> authority = authorityOf(crl.signedBy(), crl.country());
        Optional<String> objection = authority.isPresent()
                ? Optional.empty()
                : Optional.of(
                        crl.signedBy().isEmpty()
                                ? "no key in the store verifies its signature"
                                : "the key that signed it is not trusted for its country");
        Optional<String> newer = authority
                .map(issuer -> crlsOf(issuer).getFirst())
                .filter(newest -> !newest.equals(crl))
                .map(newest -> crl.thisUpdate().isAfter(newest.thisUpdate())
                        ? "it is dated in the future"
                        : "its CSCA issued a newer CRL at " + newest.thisUpdate());
        return new CrlSummary(
                crl.fingerprint(),
                crl.country(),
                crl.issuer(),
                crl.number().map(BigInteger::toString).orElse(null),
                crl.thisUpdate(),
                crl.nextUpdate(),
                crl.entries(),
                force(objection, newer),
                objection.or(() -> newer).orElse(null),
                crl.findings());
    }

    private static Force force(Optional<String> objection, Optional<String> newer) {
        if (objection.isPresent()) {
            return Force.NOT_COUNTED;
        }
        return newer.isPresent() ? Force.SUPERSEDED : Force.CURRENT;
    }
}
