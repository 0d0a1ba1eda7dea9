package org.chancery.service.installation;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.chancery.service.api.Problem;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;

/** Enforces {@link Plays}, after the caller is known. */
@Component
@Order(2)
class RoleGuard implements HandlerInterceptor {
    private final Installations installations;

    RoleGuard(Installations installations) {
        this.installations = installations;
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        Plays plays =
                handler instanceof HandlerMethod route ? route.getBeanType().getAnnotation(Plays.class) : null;
        if (plays != null && !installations.current().plays(plays.value())) {
            throw new Problem(HttpStatus.NOT_FOUND, "This installation does not play the " + plays.value() + " role.");
        }
        return true;
    }
}
