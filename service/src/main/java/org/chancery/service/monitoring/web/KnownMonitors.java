package org.chancery.service.monitoring.web;

import jakarta.servlet.http.HttpServletRequest;
import java.nio.charset.StandardCharsets;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.chancery.keys.Digest;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Door;
import org.chancery.service.api.Problem;
import org.chancery.service.monitoring.Readiness;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/**
 * Tokens are checked in the database, and the metrics must be able to say that it is down. So while it is, and only
 * then, a monitor gets in with what it presented when it was last checked.
 */
@Component
final class KnownMonitors implements Door {
    private static final Duration REMEMBERED = Duration.ofHours(1);
    private static final String UNCHECKED = KnownMonitors.class.getName();

    private final Readiness readiness;
    private final Map<String, Visit> visits = new ConcurrentHashMap<>();

    KnownMonitors(Readiness readiness) {
        this.readiness = readiness;
    }

    private record Visit(Caller monitor, long nanos) {
        boolean forgotten() {
            return System.nanoTime() - nanos > REMEMBERED.toNanos();
        }
    }

    void remember(Caller monitor, HttpServletRequest request) {
        if (request.getAttribute(UNCHECKED) == null) {
            visits.values()
                    .removeIf(visit -> visit.forgotten() || visit.monitor().id().equals(monitor.id()));
            visits.put(credential(request), new Visit(monitor, System.nanoTime()));
        }
    }

    @Override
    public boolean leadsTo(HandlerMethod route) {
        return route.getBeanType() == MetricsRoutes.class && readiness.databaseAway();
    }

    @Override
    public Caller identify(HttpServletRequest request) {
        Visit last = visits.get(credential(request));
        if (last == null || last.forgotten()) {
            throw new Problem(HttpStatus.SERVICE_UNAVAILABLE, "The token cannot be checked now. Try again.");
        }
        request.setAttribute(UNCHECKED, true);
        return last.monitor();
    }

    /** A hash of the token and of the client certificate's key. */
    private static String credential(HttpServletRequest request) {
        String key = request.getAttribute("jakarta.servlet.request.X509Certificate") instanceof X509Certificate[] chain
                        && chain.length > 0
                ? HexFormat.of().formatHex(chain[0].getPublicKey().getEncoded())
                : "";
        String presented = key + " " + request.getHeader(HttpHeaders.AUTHORIZATION);
        return HexFormat.of().formatHex(Digest.SHA_256.hash(presented.getBytes(StandardCharsets.UTF_8)));
    }
}
