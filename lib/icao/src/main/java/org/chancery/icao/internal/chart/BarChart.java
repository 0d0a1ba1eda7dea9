package org.chancery.icao.internal.chart;

import java.util.Arrays;
import java.util.List;

/**
 * Labelled horizontal bars, on a scale that starts at zero.
 *
 * @param series what the stacked parts of each bar stand for; a legend is drawn if there are several
 */
public record BarChart(String title, List<String> series, List<Bar> bars) {
    /** One value for each series. */
    public record Bar(String label, List<Double> values) {
        public Bar {
            values = List.copyOf(values);
            if (values.stream().anyMatch(value -> !Double.isFinite(value) || value < 0)) {
                throw new IllegalArgumentException("A bar's values are finite, and not negative");
            }
        }

        public static Bar of(String label, double... values) {
            return new Bar(label, Arrays.stream(values).boxed().toList());
        }

        double total() {
            return values.stream().mapToDouble(Double::doubleValue).sum();
        }
    }

    public BarChart {
        series = List.copyOf(series);
        bars = List.copyOf(bars);
        for (Bar bar : bars) {
            if (bar.values().size() != series.size()) {
                throw new IllegalArgumentException("Each bar has one value for each series");
            }
        }
    }
}
