package org.chancery.service.signer;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.icao.x509.Interval;
import org.chancery.service.exchange.Succession;

/**
 * The rule by which a facility's keys for some document types follow one another.
 *
 * @param stock how many future periods are requested ahead, for a CSCA that is seldom opened
 * @param made how many keys it has made
 */
public record Rotation(UUID id, Specification specification, int stock, int made, boolean stopped) {
    /** When the next key should begin to sign, if one is needed. Keys that still wait for a certificate count. */
    Optional<Instant> nextStart(List<Ds> all, Instant now) {
        List<Ds> own = own(all, now).toList();
        if (quota(own.stream(), now) * 2 < specification.limit()) {
            return Optional.of(now);
        }
        return new Succession(specification.keyUsage(), stock).nextStart(periods(own), now);
    }

    Stream<Ds> own(List<Ds> all, Instant now) {
        return all.stream()
                .filter(ds -> id.equals(ds.rotation()) && ds.state(now).hasFuture());
    }

    /** What these may sign at this moment. */
    static long quota(Stream<Ds> signers, Instant now) {
        return signers.filter(ds -> ds.usage() != null && ds.usage().contains(now))
                .mapToLong(Ds::left)
                .sum();
    }

    /** The end of the unbroken run of these signers' periods. */
    static Instant coveredUntil(List<Ds> signers, Instant now) {
        return Succession.coveredUntil(periods(signers), now);
    }

    private static Stream<Interval> periods(List<Ds> signers) {
        return signers.stream().map(Ds::usage).filter(Objects::nonNull);
    }
}
