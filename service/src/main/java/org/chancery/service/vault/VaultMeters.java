package org.chancery.service.vault;

import io.prometheus.metrics.core.datapoints.CounterDataPoint;
import io.prometheus.metrics.core.datapoints.DistributionDataPoint;
import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import io.prometheus.metrics.model.snapshots.Unit;
import org.chancery.keys.SigningKey;
import org.chancery.keys.SigningObserver;
import org.chancery.service.api.Meters;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Times and counts this replica's calls to its keys. */
@Component
final class VaultMeters {
    private static final Logger LOG = LoggerFactory.getLogger(VaultMeters.class);

    private final Histogram durations;
    private final Counter failures;
    private final Counter wrong;

    VaultMeters(PrometheusRegistry registry) {
        durations = Meters.timer("chancery_vault_sign_duration_seconds", "How long a vault took for a signature.")
                .labelNames("vault", "algorithm")
                .register(registry);
        failures = Meters.counter("chancery_vault_sign_failures_total", "Calls for a signature that a vault failed.")
                .labelNames("vault")
                .register(registry);
        wrong = Meters.counter(
                        "chancery_vault_wrong_signatures_total", "Signatures that did not verify, and were discarded.")
                .labelNames("vault")
                .register(registry);
    }

    /** The labels are looked up here, once for a key and not for each signature. */
    SigningKey metered(Vaults.Registered vault, SigningKey key) {
        String name = vault.name();
        var observer = new Observer(
                name,
                durations.labelValues(name, key.algorithm().name()),
                failures.labelValues(name),
                wrong.labelValues(name));
        return observer.observing(key);
    }

    private record Observer(
            String vault, DistributionDataPoint durations, CounterDataPoint failures, CounterDataPoint wrong)
            implements SigningObserver {
        @Override
        public void answered(long nanos) {
            durations.observe(Unit.nanosToSeconds(nanos));
        }

        @Override
        public void failed() {
            failures.inc();
        }

        @Override
        public void signedWrongly() {
            wrong.inc();
            LOG.error("A signature from the vault {} did not verify, and was discarded", vault);
        }
    }
}
