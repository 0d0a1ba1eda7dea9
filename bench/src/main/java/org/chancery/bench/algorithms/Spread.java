package org.chancery.bench.algorithms;

import java.time.Duration;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The microseconds that a call took, over several samples. Each sample is the mean of one or more calls.
 *
 * @param mean over all calls
 * @param deviation the samples' standard deviation; null where there is only one
 */
public record Spread(double mean, @Nullable Double deviation, double lowest, double highest, int samples, long calls) {
    record Sample(double micros, long calls) {
        Duration each() {
            return Duration.ofNanos(Math.round(micros * 1000));
        }
    }

    static Spread of(List<Sample> samples) {
        DoubleSummaryStatistics each =
                samples.stream().mapToDouble(Sample::micros).summaryStatistics();
        long calls = samples.stream().mapToLong(Sample::calls).sum();
        double total = samples.stream()
                .mapToDouble(sample -> sample.micros() * sample.calls())
                .sum();
        double squares = samples.stream()
                .mapToDouble(sample -> Math.pow(sample.micros() - each.getAverage(), 2))
                .sum();
        Double deviation = samples.size() < 2 ? null : Math.sqrt(squares / (samples.size() - 1));
        return new Spread(total / calls, deviation, each.getMin(), each.getMax(), samples.size(), calls);
    }
}
