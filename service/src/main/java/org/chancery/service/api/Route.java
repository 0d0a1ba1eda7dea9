package org.chancery.service.api;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Set;
import org.springframework.web.servlet.HandlerMapping;

/**
 * What a request asked for, in words that the caller cannot choose: safe in a log, and few enough for a metric's label.
 *
 * @param template such as {@code /api/v1/batches/{id}}
 */
public record Route(String method, String template) {
    private static final Set<String> METHODS = Set.of("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS");

    /** Once the request has been handled. */
    public static Route of(HttpServletRequest request) {
        Object template = request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE);
        return new Route(
                METHODS.contains(request.getMethod()) ? request.getMethod() : "other",
                template == null ? "none" : template.toString());
    }

    /** Whether it is asked every few seconds, by what watches the service. */
    public boolean monitoring() {
        return template.startsWith("/health/") || template.equals("/metrics");
    }
}
