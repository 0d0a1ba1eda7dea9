package org.chancery.service.signer;

import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import io.prometheus.metrics.model.snapshots.Unit;
import java.util.function.Supplier;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Meters;
import org.chancery.service.api.Problem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Times each run of signing, of one document or of a chunk, and tells of those that stop short. */
@Component
final class SigningMeters {
    private static final Logger LOG = LoggerFactory.getLogger(SigningMeters.class);

    private final Histogram durations;
    private final Counter failures;

    SigningMeters(PrometheusRegistry registry) {
        durations = Meters.timer(
                        "chancery_signing_duration_seconds",
                        "How long it took to reserve, lint, sign and verify one document, or one chunk.")
                .labelNames("size")
                .register(registry);
        failures = Meters.counter("chancery_signing_failures_total", "Runs of signing that stopped short.")
                .labelNames("facility", "cause")
                .register(registry);
    }

    <D> Signing.Run<D> measure(Facility facility, Supplier<Signing.Run<D>> signing) {
        long begun = System.nanoTime();
        Signing.Run<D> run = signing.get();
        if (run.obstacle().isPresent()) {
            stopped(facility, run.obstacle().get());
        } else {
            durations
                    .labelValues(run.signatures().size() == 1 ? "single" : "chunk")
                    .observe(Unit.nanosToSeconds(System.nanoTime() - begun));
        }
        return run;
    }

    private void stopped(Facility facility, Problem obstacle) {
        int status = obstacle.body().status();
        if (status == HttpStatus.UNPROCESSABLE_CONTENT.value()) {
            // Its text may quote the document's dates.
            failures.labelValues(facility.name(), "document").inc();
            return;
        }
        failures.labelValues(
                        facility.name(), status == HttpStatus.SERVICE_UNAVAILABLE.value() ? "unavailable" : "signer")
                .inc();
        LOG.warn("Could not sign for {}: {}", facility.name(), obstacle.getMessage());
    }
}
