package org.chancery.service.monitoring;

import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import io.prometheus.metrics.model.snapshots.Labels;
import io.prometheus.metrics.model.snapshots.MetricSnapshot;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.chancery.service.governance.Warnings;
import org.chancery.service.installation.Watch;
import org.springframework.stereotype.Component;

/** One scrape: what this replica counted, and what the database says of the cluster. What cannot be read is left out. */
@Component
public final class Metrics {
    public static final String CONTENT_TYPE = PrometheusTextFormatWriter.CONTENT_TYPE;

    private static final Duration WAIT = Duration.ofSeconds(3);
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final PrometheusRegistry registry;
    private final Readiness readiness;
    private final Replica replica;
    private final List<Sample<Gauges>> cluster;

    Metrics(
            PrometheusRegistry registry,
            Readiness readiness,
            Replica replica,
            Backlogs backlogs,
            Supplies supplies,
            Warnings warnings) {
        this.registry = registry;
        this.readiness = readiness;
        this.replica = replica;
        this.cluster = List.of(
                new Sample<>(
                        "the queues and supplies", Duration.ofSeconds(5), PATIENCE, () -> read(backlogs, supplies)),
                new Sample<>("the warnings", Duration.ofSeconds(30), PATIENCE, () -> read(warnings)));
    }

    /** In Prometheus's text format. */
    public byte[] scrape() throws IOException {
        Readiness.State state = readiness.state();
        List<Gauges> read = state.database() ? ofCluster() : List.of();
        var own = new Gauges();
        replica.addTo(own, state);
        own.add(
                "chancery_cluster_metrics_up",
                "Whether this scrape has all the cluster's metrics.",
                Gauges.of(read.size() == cluster.size()));

        var all = new ArrayList<MetricSnapshot>(own.snapshots());
        read.forEach(gauges -> all.addAll(gauges.snapshots()));
        registry.scrape().forEach(all::add);
        var text = new ByteArrayOutputStream();
        PrometheusTextFormatWriter.create().write(text, new MetricSnapshots(all));
        return text.toByteArray();
    }

    private List<Gauges> ofCluster() {
        long deadline = System.nanoTime() + WAIT.toNanos();
        cluster.forEach(Sample::renew);
        return cluster.stream()
                .map(sample -> sample.by(deadline))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Gauges read(Backlogs backlogs, Supplies supplies) {
        var gauges = new Gauges();
        backlogs.addTo(gauges);
        supplies.addTo(gauges);
        return gauges;
    }

    private static Gauges read(Warnings warnings) {
        Map<String, Long> kinds =
                warnings.all().stream().collect(Collectors.groupingBy(Watch.Warning::kind, Collectors.counting()));
        return new Gauges()
                .add(
                        "chancery_warnings",
                        "What 'chancery warnings' lists. A kind without a warning is absent.",
                        kinds.entrySet(),
                        kind -> Labels.of("kind", kind.getKey()),
                        Map.Entry::getValue);
    }
}
