package org.chancery.service.console;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Validator;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Optional;
import java.util.Set;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Door;
import org.chancery.service.access.IdempotencyKeys;
import org.chancery.service.access.Sessions;
import org.chancery.service.api.FromRequest;
import org.chancery.service.api.Problem;
import org.springframework.context.annotation.Bean;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Guards every console route: sets the protective headers, refuses forged forms, and knows people by their cookie. */
@Component
@Order(0)
final class Doorkeeper implements HandlerInterceptor, Door {
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            + "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
    private static final Set<String> SAFE_METHODS = Set.of("GET", "HEAD");
    private static final String PERSON = Doorkeeper.class.getName();

    private final Sessions sessions;
    private final Validator validator;
    private final IdempotencyKeys keys;

    Doorkeeper(Sessions sessions, Validator validator, IdempotencyKeys keys) {
        this.sessions = sessions;
        this.validator = validator;
        this.keys = keys;
    }

    @Bean
    static FromRequest<Form> formParameter() {
        return new FromRequest<>(Form.class, Form::of);
    }

    @Bean
    static FromRequest<Cookies> cookiesParameter() {
        return new FromRequest<>(Cookies.class, Cookies::of);
    }

    static boolean isConsole(HandlerMethod route) {
        return route.getBeanType().getName().startsWith(Doorkeeper.class.getPackageName() + ".");
    }

    /** Known on every route that needs a role, even where the person lacks that role. */
    static Optional<Caller.Human> person(HttpServletRequest request) {
        return Optional.ofNullable((Caller.Human) request.getAttribute(PERSON));
    }

    /** Whether a page is renewing a part of itself, which is no sign that a person is there. */
    static boolean isRefresh(HttpServletRequest request) {
        return request.getHeader("HX-Request") != null && SAFE_METHODS.contains(request.getMethod());
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler)
            throws IOException {
        if (handler instanceof HandlerMethod route && isConsole(route)) {
            protect(response);
            var cookies = new Cookies(request, response);
            request.setAttribute(Cookies.class.getName(), cookies);
            // The error page needs a form, even if the one that was sent cannot be read.
            request.setAttribute(Form.class.getName(), new Form(Sent.NOTHING, validator, keys));
            var form = new Form(Sent.read(request), validator, keys);
            request.setAttribute(Form.class.getName(), form);
            if (!SAFE_METHODS.contains(request.getMethod())) {
                requireOwnForm(request, form, cookies);
            }
        }
        return true;
    }

    @Override
    public boolean leadsTo(HandlerMethod route) {
        return isConsole(route);
    }

    @Override
    public Caller identify(HttpServletRequest request) {
        Caller.Human person = sessions.atConsole(Cookies.of(request).secret(), !isRefresh(request))
                .orElseThrow(() -> Problem.unauthorized("Sign in first."));
        request.setAttribute(PERSON, person);
        return person;
    }

    private static void protect(HttpServletResponse response) {
        response.setHeader("Content-Security-Policy", POLICY);
        response.setHeader("X-Frame-Options", "DENY");
        response.setHeader("Referrer-Policy", "same-origin");
        response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
        response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
        response.setHeader("Permissions-Policy", "camera=(), microphone=(), geolocation=(), usb=()");
    }

    /** The browser's word on the origin also stops a neighbouring host, which could plant a cookie of its own. */
    private static void requireOwnForm(HttpServletRequest request, Form form, Cookies cookies) {
        String site = request.getHeader("Sec-Fetch-Site");
        boolean tokenFits = MessageDigest.isEqual(
                form.text(Form.TOKEN).getBytes(StandardCharsets.UTF_8),
                cookies.formToken().getBytes(StandardCharsets.UTF_8));
        if (!tokenFits || (site != null && !site.equals("same-origin"))) {
            throw Problem.forbidden("This form is from an earlier session or another site, so nothing was done. "
                    + "Open the page again, and send it from there.");
        }
    }
}
