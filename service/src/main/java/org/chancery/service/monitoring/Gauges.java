package org.chancery.service.monitoring;

import io.prometheus.metrics.model.snapshots.GaugeSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot.GaugeDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.Labels;
import io.prometheus.metrics.model.snapshots.MetricSnapshot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Values that are read for a scrape, and not counted as things happen. */
final class Gauges {
    private final List<MetricSnapshot> all = new ArrayList<>();

    Gauges add(String name, String help, double value) {
        return add(name, help, List.of(value), _ -> Labels.EMPTY, Double::doubleValue);
    }

    <T> Gauges add(
            String name, String help, Collection<T> items, Function<T, Labels> labels, ToDoubleFunction<T> value) {
        GaugeSnapshot.Builder gauge = GaugeSnapshot.builder().name(name).help(help);
        for (T item : items) {
            gauge.dataPoint(GaugeDataPointSnapshot.builder()
                    .labels(labels.apply(item))
                    .value(value.applyAsDouble(item))
                    .build());
        }
        all.add(gauge.build());
        return this;
    }

    List<MetricSnapshot> snapshots() {
        return List.copyOf(all);
    }

    static double of(boolean yes) {
        return yes ? 1 : 0;
    }
}
