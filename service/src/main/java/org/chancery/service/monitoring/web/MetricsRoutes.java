package org.chancery.service.monitoring.web;

import static org.chancery.service.api.Role.MONITOR;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Takes;
import org.chancery.service.monitoring.Metrics;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** What Prometheus scrapes. */
@RestController
class MetricsRoutes {
    private final Metrics metrics;
    private final KnownMonitors monitors;

    MetricsRoutes(Metrics metrics, KnownMonitors monitors) {
        this.metrics = metrics;
        this.monitors = monitors;
    }

    @Needs(MONITOR)
    @Takes(Lane.METRICS)
    @GetMapping("/metrics")
    ResponseEntity<byte[]> scrape(Caller monitor, HttpServletRequest request) throws IOException {
        monitors.remember(monitor, request);
        return ResponseEntity.ok()
                .header(HttpHeaders.CONTENT_TYPE, Metrics.CONTENT_TYPE)
                .body(metrics.scrape());
    }
}
