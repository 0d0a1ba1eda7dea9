package org.chancery.icao.internal.analysis;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts names. */
final class Tally {
    private final Map<String, Integer> counts = new HashMap<>();

    void add(String name) {
        counts.merge(name, 1, Integer::sum);
    }

    int of(String name) {
        return counts.getOrDefault(name, 0);
    }

    /** The largest first, and equal ones by name. */
    List<Analysis.Count> counts() {
        return counts.entrySet().stream()
                .map(entry -> new Analysis.Count(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingInt(Analysis.Count::count)
                        .reversed()
                        .thenComparing(Analysis.Count::name))
                .toList();
    }
}
