package org.chancery.service.access;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.service.api.AlsoBasic;
import org.chancery.service.api.FromRequest;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Open;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Role;
import org.springframework.context.annotation.Bean;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Lets a request through only if its route is {@link Open}, or its caller has a role that the route {@link Needs}. */
@Component
@Order(1)
final class Gate implements HandlerInterceptor {
    private static final String CALLER = Caller.class.getName();

    private final Sessions sessions;
    private final Tokens tokens;
    private final List<Door> doors;

    Gate(Sessions sessions, Tokens tokens, List<Door> doors) {
        this.doors = doors;
        this.sessions = sessions;
        this.tokens = tokens;
    }

    @Bean
    static FromRequest<Caller> callerParameter() {
        return new FromRequest<>(Caller.class, Gate::caller);
    }

    static Caller caller(HttpServletRequest request) {
        return (Caller) request.getAttribute(CALLER);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod route && route.hasMethodAnnotation(Open.class)) {
            return true;
        }
        Caller caller = doors.stream()
                .filter(door -> handler instanceof HandlerMethod route && door.leadsTo(route))
                .findFirst()
                .map(door -> door.identify(request))
                .or(() -> byCertificate(request))
                .orElseGet(() -> identify(presented(request, handler)));
        List<Role> needed = needed(handler);
        if (needed.stream().noneMatch(caller.roles()::contains)) {
            String roles = needed.stream().map(Role::toString).collect(Collectors.joining(" or "));
            throw Problem.forbidden(needed.isEmpty() ? "This route is closed." : "This needs the role " + roles + ".");
        }
        request.setAttribute(CALLER, caller);
        return true;
    }

    /** A token outranks it. A browser shows its certificate unasked, even for another site's page, so there it never counts. */
    private Optional<Caller> byCertificate(HttpServletRequest request) {
        if (Stream.of(HttpHeaders.AUTHORIZATION, HttpHeaders.ORIGIN, "Sec-Fetch-Site")
                .anyMatch(header -> request.getHeader(header) != null)) {
            return Optional.empty();
        }
        return ClientCertificate.presented(request)
                .map(certificate -> tokens.holder(certificate)
                        .orElseThrow(() -> Problem.unauthorized("The client certificate " + certificate.fingerprint()
                                + " is not registered, not yet valid, expired or revoked.")));
    }

    private static Secret presented(HttpServletRequest request, Object handler) {
        String authorization = request.getHeader(HttpHeaders.AUTHORIZATION);
        boolean basic = handler instanceof HandlerMethod route && route.hasMethodAnnotation(AlsoBasic.class);
        return basic ? Secret.basicOrBearer(authorization) : Secret.bearer(authorization);
    }

    private Caller identify(Secret secret) {
        Optional<Caller> caller =
                secret.text().startsWith(Sessions.PREFIX) ? sessions.holder(secret) : tokens.holder(secret);
        return caller.orElseThrow(() -> Problem.unauthorized("The token is unknown, expired or revoked."));
    }

    private static List<Role> needed(Object handler) {
        Needs needs = handler instanceof HandlerMethod route ? route.getMethodAnnotation(Needs.class) : null;
        return needs == null ? List.of() : Arrays.asList(needs.value());
    }
}
