package org.chancery.service.signer;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.icao.x509.Interval;

/**
 * The rule by which a facility's keys for some document types follow one another.
 *
 * @param stock how many future periods are requested ahead, for a CSCA that is seldom opened
 * @param made how many keys it has made
 */
public record Rotation(UUID id, Specification specification, int stock, int made, boolean stopped) {
    private static final Duration LONGEST_LEAD = Duration.ofDays(14);
    private static final Duration LONGEST_OVERLAP = Duration.ofDays(1);

    /** When the next key should begin to sign, if one is needed. Keys that still wait for a certificate count. */
    Optional<Instant> nextStart(List<Ds> all, Instant now) {
        List<Ds> own = own(all, now).toList();
        if (quota(own.stream(), now) * 2 < specification.limit()) {
            return Optional.of(now);
        }
        Instant covered = coveredUntil(own, now);
        Instant horizon = now.plus(atMostAQuarter(LONGEST_LEAD))
                .plus(specification.keyUsage().multipliedBy(stock));
        return covered.isBefore(horizon)
                ? Optional.of(covered.minus(atMostAQuarter(LONGEST_OVERLAP)))
                : Optional.empty();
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
        Instant covered = now;
        for (Interval usage : signers.stream()
                .map(Ds::usage)
                .filter(Objects::nonNull)
                .sorted(Comparator.comparing(Interval::notBefore))
                .toList()) {
            if (usage.contains(covered)) {
                covered = usage.notAfter();
            }
        }
        return covered;
    }

    private Duration atMostAQuarter(Duration time) {
        return Collections.min(List.of(time, specification.keyUsage().dividedBy(4)));
    }
}
