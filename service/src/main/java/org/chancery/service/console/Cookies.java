package org.chancery.service.console;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import org.chancery.service.access.Secret;
import org.chancery.service.access.Sessions;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.web.util.WebUtils;

/** The console's cookies, for one request. They go to the console's paths alone, and no script can read them. */
public final class Cookies {
    private static final String SESSION = "chancery_console";
    private static final String NOTICE = "chancery_notice";
    private static final int MAX_NOTICE = 300;

    private final HttpServletRequest request;
    private final HttpServletResponse response;
    private Secret secret;

    /** Somebody who has not signed in gets a secret too, which opens nothing but binds their forms to their browser. */
    Cookies(HttpServletRequest request, HttpServletResponse response) {
        this.request = request;
        this.response = response;
        this.secret = read(SESSION).map(Secret::new).orElseGet(Cookies::stranger);
    }

    static Cookies of(HttpServletRequest request) {
        return (Cookies) request.getAttribute(Cookies.class.getName());
    }

    public void signIn(Sessions.Session session) {
        replace(new Secret(session.token()));
    }

    public void signOut() {
        replace(stranger());
    }

    Secret secret() {
        return secret;
    }

    /** What a form must send back. Another site can neither read nor compute it, and it does not give the cookie away. */
    String formToken() {
        return bound("form");
    }

    /** 64 hex digits that only this browser's secret yields for this purpose. */
    public String bound(String purpose) {
        return HexFormat.of().formatHex(new Secret(purpose + " " + secret.text()).hash());
    }

    /** Before a page is drawn whose forms will need the secret. */
    public void keepSecret() {
        if (read(SESSION).isEmpty()) {
            replace(secret);
        }
    }

    void leaveNotice(String notice) {
        String text = notice.length() > MAX_NOTICE ? notice.substring(0, MAX_NOTICE) + "…" : notice;
        set(cookie(NOTICE, URLEncoder.encode(text, StandardCharsets.UTF_8)).maxAge(Duration.ofMinutes(1)));
    }

    Optional<String> takeNotice() {
        Optional<String> notice = read(NOTICE);
        notice.ifPresent(_ -> set(cookie(NOTICE, "").maxAge(0)));
        try {
            return notice.map(text -> URLDecoder.decode(text, StandardCharsets.UTF_8));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private void replace(Secret next) {
        secret = next;
        set(cookie(SESSION, next.text()));
    }

    private Optional<String> read(String name) {
        return Optional.ofNullable(WebUtils.getCookie(request, name))
                .map(Cookie::getValue)
                .filter(value -> !value.isEmpty());
    }

    /** Lax, so that a link in a colleague's message, or the way back from an identity provider, finds the session. */
    private ResponseCookie.ResponseCookieBuilder cookie(String name, String value) {
        return ResponseCookie.from(name, value)
                .path(Addresses.ROOT)
                .httpOnly(true)
                .sameSite("Lax")
                .secure(overTls());
    }

    /** Behind a proxy that ends TLS, a browser's form still names the origin that it really has. */
    private boolean overTls() {
        return request.isSecure()
                || "https".equalsIgnoreCase(request.getHeader("X-Forwarded-Proto"))
                || String.valueOf(request.getHeader(HttpHeaders.ORIGIN)).startsWith("https://");
    }

    private void set(ResponseCookie.ResponseCookieBuilder cookie) {
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.build().toString());
    }

    private static Secret stranger() {
        return Secret.generate("chancery_visitor_");
    }
}
