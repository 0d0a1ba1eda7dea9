package org.chancery.service.api;

import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Locale;
import org.apache.coyote.http11.AbstractHttp11Protocol;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.convert.converter.Converter;
import org.springframework.core.convert.converter.ConverterFactory;
import org.springframework.format.FormatterRegistry;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.LocaleResolver;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.i18n.FixedLocaleResolver;
import tools.jackson.databind.json.JsonMapper;

/** Sets Spring MVC up with the guards and parameter types that the features declare. */
@Configuration(proxyBeanMethods = false)
class WebSetup implements WebMvcConfigurer {
    private final List<HandlerInterceptor> guards;
    private final List<FromRequest<?>> parameters;

    WebSetup(List<HandlerInterceptor> guards, List<FromRequest<?>> parameters) {
        this.guards = guards;
        this.parameters = parameters;
    }

    @Bean
    static JsonMapper jsonMapper() {
        return Json.REQUESTS;
    }

    /** Messages are in one language, whatever the caller's or the machine's. */
    @Bean
    static LocaleResolver localeResolver() {
        return new FixedLocaleResolver(Locale.ENGLISH);
    }

    @Bean
    static Filter protectiveHeaders() {
        return (request, response, chain) -> {
            var http = (HttpServletResponse) response;
            http.setHeader("X-Content-Type-Options", "nosniff");
            http.setHeader("Cache-Control", "no-store");
            http.setHeader(
                    "Content-Security-Policy",
                    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'");
            chain.doFilter(request, new RetryAfter(http));
        };
    }

    /** A caller that waits for {@code 100 Continue} is refused before it has sent a whole batch. */
    @Bean
    static TomcatConnectorCustomizer lateContinue() {
        return connector ->
                ((AbstractHttp11Protocol<?>) connector.getProtocolHandler()).setContinueResponseTiming("onRead");
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        guards.forEach(registry::addInterceptor);
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.addAll(parameters);
        resolvers.add(new FromRequest<>(
                Paging.class, request -> Paging.parse(request.getParameter("limit"), request.getParameter("after"))));
    }

    @Override
    public void addFormatters(FormatterRegistry registry) {
        registry.addConverterFactory(new ByWord());
    }

    @SuppressWarnings("rawtypes") // the form in which Spring looks an enum's converter up
    private static final class ByWord implements ConverterFactory<String, Enum> {
        @Override
        public <E extends Enum> Converter<String, E> getConverter(Class<E> type) {
            return word -> Words.parse(type, word).orElseThrow(IllegalArgumentException::new);
        }
    }
}
