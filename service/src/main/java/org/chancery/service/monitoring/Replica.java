package org.chancery.service.monitoring;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.HikariPoolMXBean;
import io.prometheus.metrics.instrumentation.jvm.JvmGarbageCollectorMetrics;
import io.prometheus.metrics.instrumentation.jvm.JvmMemoryMetrics;
import io.prometheus.metrics.instrumentation.jvm.JvmRuntimeInfoMetric;
import io.prometheus.metrics.instrumentation.jvm.JvmThreadsMetrics;
import io.prometheus.metrics.instrumentation.jvm.ProcessMetrics;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import io.prometheus.metrics.model.snapshots.Labels;
import java.io.File;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import javax.sql.DataSource;
import org.springframework.stereotype.Component;

/** How this process fares: what it can reach, its connections, its disk and its JVM. */
@Component
final class Replica {
    private final HikariDataSource pool;
    private final DatabaseFolder folder;

    Replica(PrometheusRegistry registry, DataSource database, DatabaseFolder folder) throws SQLException {
        this.pool = database.unwrap(HikariDataSource.class);
        this.folder = folder;
        JvmRuntimeInfoMetric.builder().register(registry);
        JvmMemoryMetrics.builder().register(registry);
        JvmGarbageCollectorMetrics.builder().register(registry);
        JvmThreadsMetrics.builder().register(registry);
        ProcessMetrics.builder().register(registry);
    }

    void addTo(Gauges gauges, Readiness.State state) {
        gauges.add("chancery_ready", "Whether /health/ready answers 200.", Gauges.of(state.ready()))
                .add("chancery_database_up", "Whether the database answers.", Gauges.of(state.database()))
                .add(
                        "chancery_vault_up",
                        "Whether a vault answers that holds a live key and opens by itself.",
                        state.vaults().entrySet(),
                        vault -> Labels.of("vault", vault.getKey()),
                        vault -> Gauges.of(vault.getValue()));
        addPool(gauges, pool.getHikariPoolMXBean());
        folder.path().map(Path::toFile).ifPresent(disk -> addDisk(gauges, disk));
    }

    private void addPool(Gauges gauges, HikariPoolMXBean now) {
        gauges.add(
                        "chancery_pool_connections",
                        "Connections to the database.",
                        Map.of("active", now.getActiveConnections(), "idle", now.getIdleConnections())
                                .entrySet(),
                        state -> Labels.of("state", state.getKey()),
                        Map.Entry::getValue)
                .add("chancery_pool_max_connections", "The most that the pool opens.", pool.getMaximumPoolSize())
                .add(
                        "chancery_pool_waiting_threads",
                        "Threads that wait for a connection.",
                        now.getThreadsAwaitingConnection());
    }

    private static void addDisk(Gauges gauges, File disk) {
        gauges.add("chancery_disk_free_bytes", "Free space for the embedded database.", (double) disk.getUsableSpace())
                .add("chancery_disk_size_bytes", "The size of that file system.", (double) disk.getTotalSpace());
    }
}
