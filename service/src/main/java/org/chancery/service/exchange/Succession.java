package org.chancery.service.exchange;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.icao.x509.Interval;

/**
 * When a rotation asks for its next key, so that one period of use follows another without a gap.
 *
 * @param stock how many future periods are requested ahead, for a CSCA that is seldom opened
 */
public record Succession(Duration keyUsage, int stock) {
    private static final Duration LONGEST_LEAD = Duration.ofDays(14);
    private static final Duration LONGEST_OVERLAP = Duration.ofDays(1);

    /** When the next key should begin to sign, if one is needed beside the keys of these periods. */
    public Optional<Instant> nextStart(Stream<Interval> periods, Instant now) {
        Instant covered = coveredUntil(periods, now);
        Instant horizon = now.plus(atMostAQuarter(LONGEST_LEAD)).plus(keyUsage.multipliedBy(stock));
        return covered.isBefore(horizon)
                ? Optional.of(covered.minus(atMostAQuarter(LONGEST_OVERLAP)))
                : Optional.empty();
    }

    /** The end of the unbroken run of these periods. */
    public static Instant coveredUntil(Stream<Interval> periods, Instant now) {
        Instant covered = now;
        for (Interval usage :
                periods.sorted(Comparator.comparing(Interval::notBefore)).toList()) {
            if (usage.contains(covered)) {
                covered = usage.notAfter();
            }
        }
        return covered;
    }

    private Duration atMostAQuarter(Duration time) {
        return Collections.min(List.of(time, keyUsage.dividedBy(4)));
    }
}
