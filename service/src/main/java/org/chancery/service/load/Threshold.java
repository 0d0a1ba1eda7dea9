package org.chancery.service.load;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Takes;
import org.chancery.service.database.Reserve;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/**
 * Opens the reserved connections to urgent routes before their caller is looked up. Only a few are looked up at once, so
 * that a flood of false tokens cannot use the reserve up.
 */
@Component
@Order(-1)
public final class Threshold implements HandlerInterceptor {
    private static final String URGENCY = Reserve.Urgency.class.getName();
    private static final String LOOKUP = Threshold.class.getName();

    private final Room lookups = new Room(4, "callers");

    /** The caller is known, or never will be. */
    public static void cross(HttpServletRequest request) {
        if (request.getAttribute(LOOKUP) instanceof Turns.Place lookup) {
            request.removeAttribute(LOOKUP);
            lookup.leave();
        }
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        Takes lane = handler instanceof HandlerMethod route ? route.getMethodAnnotation(Takes.class) : null;
        if (lane != null && (lane.value() == Lane.SIGNATURE || lane.value() == Lane.METRICS)) {
            request.setAttribute(LOOKUP, lookups.take(1));
            request.setAttribute(URGENCY, Reserve.urgently());
        }
        return true;
    }

    @Override
    public void afterCompletion(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable Exception failure) {
        cross(request);
        if (request.getAttribute(URGENCY) instanceof Reserve.Urgency urgency) {
            urgency.close();
        }
    }
}
