package org.chancery.service;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Open;
import org.chancery.service.api.Role;
import org.chancery.service.console.Screen;
import org.chancery.service.console.Text;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Every route of the console, from the running service, so that tests over them cover each page that is added. */
final class ConsoleRoutes {
    private ConsoleRoutes() {}

    record Route(String method, String pattern, HandlerMethod handler) {
        boolean open() {
            return handler.hasMethodAnnotation(Open.class);
        }

        List<Role> roles() {
            Needs needs = handler.getMethodAnnotation(Needs.class);
            return needs == null ? List.of() : List.of(needs.value());
        }

        String samplePath() {
            return pattern.replace("{line}", "classical").replaceAll("\\{[^}]+}|\\*\\*", new UUID(1, 1).toString());
        }

        @Override
        public String toString() {
            return method + " " + pattern;
        }
    }

    static boolean isConsole(HandlerMethod handler) {
        return handler.getBeanType().getPackageName().startsWith(Screen.class.getPackageName());
    }

    static List<Route> all() {
        var routes = new ArrayList<Route>();
        Office.shared()
                .service
                .part(RequestMappingHandlerMapping.class)
                .getHandlerMethods()
                .forEach((mapping, handler) -> {
                    if (isConsole(handler)) {
                        String method = Text.list(mapping.getMethodsCondition().getMethods());
                        mapping.getPatternValues().forEach(pattern -> routes.add(new Route(method, pattern, handler)));
                    }
                });
        routes.sort(Comparator.comparing(Route::toString));
        return routes;
    }

    static List<Route> posts() {
        return all().stream().filter(route -> route.method().equals("POST")).toList();
    }
}
