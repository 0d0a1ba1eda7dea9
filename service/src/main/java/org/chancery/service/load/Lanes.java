package org.chancery.service.load;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.InputStream;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Json;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Open;
import org.chancery.service.api.Takes;
import org.chancery.service.transport.Source;
import org.chancery.service.transport.Transport;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.Order;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Once the caller is known, says how large the body may be and gives the request a place in its lane. */
@Component
@Order(3)
final class Lanes implements HandlerInterceptor {
    private static final String PLACE = Lanes.class.getName();
    private static final Set<String> READING = Set.of("GET", "HEAD");

    private final Map<Lane, Turns> turns = new EnumMap<>(Lane.class);

    private final Transport transport;

    Lanes(Transport transport) {
        this.transport = transport;
        for (Lane lane : Lane.values()) {
            turns.put(lane, new Turns(lane, lane.patience(), System::nanoTime));
        }
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod route) {
            Threshold.cross(request);
            bound(request, route);
            laneOf(request, route)
                    .map(turns::get)
                    .ifPresent(lane -> request.setAttribute(PLACE, lane.take(callerOf(request))));
        }
        return true;
    }

    @Override
    public void afterCompletion(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable Exception failure) {
        if (request.getAttribute(PLACE) instanceof Turns.Place place) {
            place.leave();
        }
    }

    static boolean isInParts(HttpServletRequest request) {
        return String.valueOf(request.getContentType()).startsWith(MediaType.MULTIPART_FORM_DATA_VALUE);
    }

    private static void bound(HttpServletRequest request, HandlerMethod route) {
        Inflow body = Inflow.of(request);
        if (route.hasMethodAnnotation(Open.class)) {
            body.allow(Inflow.SMALL_BYTES);
        } else if (isUpload(request, route)) {
            // Each kind of file has limits of its own.
            body.allow(Long.MAX_VALUE);
        } else {
            body.allow(Json.MAX_BYTES);
            body.hold();
        }
    }

    /** Probes wait for nothing. A stranger who sends a body holds no place, or a slow one could keep others out. */
    private static Optional<Lane> laneOf(HttpServletRequest request, HandlerMethod route) {
        Takes declared = route.getMethodAnnotation(Takes.class);
        if (declared != null) {
            return Optional.of(declared.value());
        } else if (!route.hasMethodAnnotation(Open.class)) {
            return Optional.of(isUpload(request, route) ? Lane.UPLOAD : Lane.ORDINARY);
        }
        boolean probe = request.getRequestURI().startsWith("/health/");
        return !probe && READING.contains(request.getMethod()) ? Optional.of(Lane.PUBLIC) : Optional.empty();
    }

    /** Only the console takes forms with files: elsewhere, saying so must not lift the limit. */
    private static boolean isUpload(HttpServletRequest request, HandlerMethod route) {
        if (request.getRequestURI().startsWith("/console/")) {
            return isInParts(request);
        }
        return List.of(route.getMethod().getParameterTypes()).contains(InputStream.class);
    }

    private Object callerOf(HttpServletRequest request) {
        return request.getAttribute(Caller.class.getName()) instanceof Caller caller
                ? caller.id()
                : Source.of(request, transport);
    }
}
