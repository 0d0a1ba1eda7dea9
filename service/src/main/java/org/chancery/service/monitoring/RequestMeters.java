package org.chancery.service.monitoring;

import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import io.prometheus.metrics.model.snapshots.Unit;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.chancery.service.api.Meters;
import org.chancery.service.api.Route;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Counts and times requests by their route's template. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE + 1)
final class RequestMeters extends OncePerRequestFilter {
    private final Counter requests;
    private final Histogram durations;

    RequestMeters(PrometheusRegistry registry) {
        requests = Meters.counter("chancery_http_requests_total", "Requests that were answered.")
                .labelNames("method", "route", "status")
                .register(registry);
        durations = Meters.timer("chancery_http_request_duration_seconds", "How long a request took, to its last byte.")
                .labelNames("method", "route")
                .register(registry);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        long begun = System.nanoTime();
        // A failure that gets this far has cut the answer short, whatever status it began with.
        int status = HttpServletResponse.SC_INTERNAL_SERVER_ERROR;
        try {
            chain.doFilter(request, response);
            status = response.getStatus();
        } finally {
            Route route = Route.of(request);
            requests.labelValues(route.method(), route.template(), String.valueOf(status))
                    .inc();
            durations
                    .labelValues(route.method(), route.template())
                    .observe(Unit.nanosToSeconds(System.nanoTime() - begun));
        }
    }
}
