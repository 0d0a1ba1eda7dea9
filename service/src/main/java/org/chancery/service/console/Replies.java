package org.chancery.service.console;

import gg.jte.Content;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.chancery.service.api.Problem;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Installations;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.dao.DataAccessException;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodReturnValueHandler;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Sends what a console route returns. A screen is drawn whole before a byte of it goes out. */
@Component
final class Replies implements HandlerMethodReturnValueHandler, WebMvcConfigurer {
    private final TemplateEngine templates =
            TemplateEngine.createPrecompiled(null, ContentType.Html, Replies.class.getClassLoader());
    private final List<Section> sections;
    private final Permissions permissions;
    private final Installations installations;
    private final Clock clock;

    Replies(List<Section> sections, Permissions permissions, Installations installations, Clock clock) {
        this.sections = sections;
        this.permissions = permissions;
        this.installations = installations;
        this.clock = clock;
    }

    @Override
    public void addReturnValueHandlers(List<HandlerMethodReturnValueHandler> handlers) {
        handlers.add(this);
    }

    @Override
    public boolean supportsReturnType(MethodParameter type) {
        return Reply.class.isAssignableFrom(type.getParameterType());
    }

    @Override
    public void handleReturnValue(
            @Nullable Object value, MethodParameter type, ModelAndViewContainer container, NativeWebRequest exchange)
            throws IOException {
        container.setRequestHandled(true);
        var request = Objects.requireNonNull(exchange.getNativeRequest(HttpServletRequest.class));
        var response = Objects.requireNonNull(exchange.getNativeResponse(HttpServletResponse.class));
        switch ((Reply) Objects.requireNonNull(value)) {
            case Screen screen -> draw(screen, request, response);
            case Redirect redirect -> redirect(redirect, request, response);
            case Download download -> send(download, response);
        }
    }

    private void draw(Screen screen, HttpServletRequest request, HttpServletResponse response) throws IOException {
        var frame = new Frame(request, installation(), permissions, clock.instant());
        // The content comes first, since the layout needs its heading and the labels of its fields.
        String content = render(Screen.templateOf(screen.getClass()), Map.of("screen", screen, "frame", frame));
        Cookies cookies = Cookies.of(request);
        cookies.keepSecret();
        String notice =
                Doorkeeper.isRefresh(request) ? "" : cookies.takeNotice().orElse("");
        Navigation navigation = Navigation.of(sections, frame::mayOpen, frame.path());
        Content drawn = output -> output.writeContent(content);
        String page = render(
                "console/layout.jte",
                Map.of("frame", frame, "navigation", navigation, "notice", notice, "content", drawn));

        Form.of(request).refusal().ifPresent(problem -> response.setStatus(statusOfForm(problem)));
        response.setContentType("text/html;charset=UTF-8");
        response.getOutputStream().write(page.getBytes(StandardCharsets.UTF_8));
    }

    /** The page that says that the database is away must not need it. */
    private Optional<Installation> installation() {
        try {
            return installations.find();
        } catch (DataAccessException e) {
            return Optional.empty();
        }
    }

    /** A 401 would have to name a scheme of HTTP authentication. */
    private static int statusOfForm(Problem refusal) {
        int status = refusal.body().status();
        return status == HttpStatus.UNAUTHORIZED.value() ? HttpStatus.FORBIDDEN.value() : status;
    }

    private String render(String template, Map<String, Object> parameters) {
        var output = new StringOutput();
        templates.render(template, parameters, output);
        return output.toString();
    }

    private static void redirect(Redirect redirect, HttpServletRequest request, HttpServletResponse response) {
        Optional.ofNullable(redirect.notice()).ifPresent(Cookies.of(request)::leaveNotice);
        if (Doorkeeper.isRefresh(request)) {
            response.setHeader("HX-Redirect", redirect.path());
        } else {
            response.setStatus(HttpStatus.SEE_OTHER.value());
            response.setHeader(HttpHeaders.LOCATION, redirect.path());
        }
    }

    private static void send(Download download, HttpServletResponse response) throws IOException {
        String name = download.name().replaceAll("[^\\w.-]+", "-");
        response.setContentType(download.type());
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + name + "\"");
        download.body().writeTo(response.getOutputStream());
    }
}
