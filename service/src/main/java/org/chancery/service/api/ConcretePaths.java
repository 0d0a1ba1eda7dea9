package org.chancery.service.api;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.springframework.context.event.ContextRefreshedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.HttpRequestMethodNotSupportedException;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** In OpenAPI a concrete path outranks a templated one whatever the method: {@code GET /batches/zip} names no batch. */
@Component
@Order(-2)
final class ConcretePaths implements HandlerInterceptor {
    private volatile Map<String, Set<String>> methods = Map.of();

    @EventListener
    void learn(ContextRefreshedEvent start) {
        var found = new HashMap<String, Set<String>>();
        start.getApplicationContext()
                .getBean(RequestMappingHandlerMapping.class)
                .getHandlerMethods()
                .keySet()
                .forEach(route -> {
                    List<String> own = route.getMethodsCondition().getMethods().stream()
                            .map(Enum::name)
                            .toList();
                    route.getDirectPaths()
                            .forEach(path -> found.computeIfAbsent(path, _ -> new TreeSet<>())
                                    .addAll(own));
                });
        methods = found;
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler)
            throws HttpRequestMethodNotSupportedException {
        String path = request.getRequestURI();
        boolean templated =
                request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE) instanceof String pattern
                        && !pattern.equals(path);
        if (templated && path.startsWith("/api/") && methods.containsKey(path)) {
            throw new HttpRequestMethodNotSupportedException(request.getMethod(), methods.get(path));
        }
        return true;
    }
}
