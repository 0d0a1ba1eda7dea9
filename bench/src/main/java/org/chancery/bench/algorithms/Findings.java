package org.chancery.bench.algorithms;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that one run found.
 *
 * @param setting how and where the times were taken; null if only sizes were asked for
 * @param results the times
 */
public record Findings(
        @Nullable Setting setting, List<Timing> results, List<Gap> gaps, List<Size> sizes, List<Pairing> pairings) {
    public Optional<Pairing> pairing(String csca, String ds) {
        return pairings.stream()
                .filter(pairing -> pairing.csca().equals(csca) && pairing.ds().equals(ds))
                .findFirst();
    }

    /** Whether every token did what it offered. */
    public boolean sound() {
        return gaps.stream().allMatch(gap -> gap.failure() == null);
    }
}
