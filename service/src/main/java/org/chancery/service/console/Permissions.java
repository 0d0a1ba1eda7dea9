package org.chancery.service.console;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Open;
import org.chancery.service.api.Role;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.Plays;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.http.server.PathContainer;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import org.springframework.web.util.pattern.PathPattern;

/** Tells what a person may open or post from the routes' own annotations, so that no page offers what is then refused. */
@Component
final class Permissions {
    private final Supplier<List<Route>> routes;
    private final Installations installations;

    Permissions(ObjectProvider<RequestMappingHandlerMapping> mapping, Installations installations) {
        this.routes = SingletonSupplier.of(() -> routes(mapping.getObject()))::obtain;
        this.installations = installations;
    }

    private record Route(Set<RequestMethod> methods, PathPattern pattern, HandlerMethod handler) {}

    boolean allows(List<Role> roles, RequestMethod method, String address) {
        PathContainer path = PathContainer.parsePath(address.replaceFirst("[?#].*", ""));
        return routes.get().stream()
                .filter(route ->
                        route.methods().contains(method) && route.pattern().matches(path))
                .findFirst()
                .filter(route -> played(route.handler()) && granted(roles, route.handler()))
                .isPresent();
    }

    private boolean played(HandlerMethod handler) {
        Plays plays = handler.getBeanType().getAnnotation(Plays.class);
        return plays == null
                || installations
                        .find()
                        .filter(found -> found.plays(plays.value()))
                        .isPresent();
    }

    private static boolean granted(List<Role> roles, HandlerMethod handler) {
        Needs needs = handler.getMethodAnnotation(Needs.class);
        return needs == null
                ? handler.hasMethodAnnotation(Open.class)
                : Arrays.stream(needs.value()).anyMatch(roles::contains);
    }

    /** Most specific first, and without the route that answers for all unknown pages. */
    private static List<Route> routes(RequestMappingHandlerMapping mapping) {
        var routes = new ArrayList<Route>();
        mapping.getHandlerMethods().forEach((info, handler) -> {
            if (Doorkeeper.isConsole(handler) && handler.getBeanType() != Fallbacks.class) {
                for (PathPattern pattern :
                        Objects.requireNonNull(info.getPathPatternsCondition()).getPatterns()) {
                    routes.add(new Route(info.getMethodsCondition().getMethods(), pattern, handler));
                }
            }
        });
        routes.sort(Comparator.comparing(Route::pattern, PathPattern.SPECIFICITY_COMPARATOR));
        return List.copyOf(routes);
    }
}
