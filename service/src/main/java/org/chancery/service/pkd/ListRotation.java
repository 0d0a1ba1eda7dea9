package org.chancery.service.pkd;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.icao.x509.Interval;
import org.chancery.keys.Algorithms;
import org.chancery.service.exchange.Succession;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;

/**
 * The rule by which one line's signers of one kind of list follow one another.
 *
 * @param made how many keys it has made
 */
public record ListRotation(UUID id, Rule rule, int made, boolean stopped) {
    /**
     * What officers approve. The algorithm decides the line.
     *
     * @param stock how many future periods are requested ahead, for a CSCA that is seldom opened
     */
    public record Rule(
            ListKind kind,
            String algorithm,
            String vault,
            @Nullable String classicalVault,
            int keyUsageDays,
            int stock) {
        Line line() {
            return Line.of(Algorithms.named(algorithm));
        }

        Duration keyUsage() {
            return Duration.ofDays(keyUsageDays);
        }
    }

    /** When the next key should begin to sign, if one is needed. Keys that still wait for a certificate count. */
    Optional<Instant> nextStart(List<ListSigner> live, Instant now) {
        Stream<Interval> periods =
                live.stream().filter(signer -> signer.madeBy(this)).flatMap(signer -> signer.usage().stream());
        return new Succession(rule.keyUsage(), rule.stock()).nextStart(periods, now);
    }
}
