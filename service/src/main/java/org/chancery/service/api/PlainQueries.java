package org.chancery.service.api;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerInterceptor;

/** Keeps NUL, which PostgreSQL cannot store or compare, out of the API's queries. Tomcat keeps it out of paths. */
@Component
final class PlainQueries implements HandlerInterceptor {
    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        String query = request.getQueryString();
        if (query != null && query.contains("%00") && request.getRequestURI().startsWith("/api/")) {
            throw Problem.invalid("query", "must be text, without NUL characters");
        }
        return true;
    }
}
