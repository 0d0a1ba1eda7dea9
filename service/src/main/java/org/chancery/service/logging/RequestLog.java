package org.chancery.service.logging;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.chancery.service.access.Caller;
import org.chancery.service.api.RequestId;
import org.chancery.service.api.Route;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Gives each request its id, and its line in the log. A path or a query may hold personal data, so neither is in it. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
final class RequestLog extends OncePerRequestFilter {
    private static final Logger LOG = LoggerFactory.getLogger(RequestLog.class);

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String id = RequestId.of(request.getHeader(RequestId.HEADER));
        response.setHeader(RequestId.HEADER, id);
        long begun = System.nanoTime();
        try (MDC.MDCCloseable _ = RequestId.bind(id)) {
            try {
                chain.doFilter(request, response);
            } finally {
                log(request, response.getStatus(), TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - begun));
            }
        }
    }

    private static void log(HttpServletRequest request, int status, long millis) {
        Route route = Route.of(request);
        if (!LOG.isInfoEnabled() || route.monitoring()) {
            return;
        }
        String caller = request.getAttribute(Caller.class.getName()) instanceof Caller known
                ? known.id().toString()
                : "unknown";
        LOG.atInfo()
                .addKeyValue("method", route.method())
                .addKeyValue("route", route.template())
                .addKeyValue("status", status)
                .addKeyValue("millis", millis)
                .addKeyValue("caller", caller)
                .log("{} {} {} in {} ms, caller {}", route.method(), route.template(), status, millis, caller);
    }
}
