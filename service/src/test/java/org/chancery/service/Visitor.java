package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.chancery.service.access.Secret;
import org.chancery.service.console.Addresses;

/** Somebody at the console without a browser: a cookie, and forms as a browser would send them. */
final class Visitor {
    private static final HttpClient CLIENT = HttpClient.newHttpClient();
    private static final Pattern TOKEN = Pattern.compile("name=\"_token\" value=\"(\\w+)\"");
    private static final Pattern SESSION = Pattern.compile("chancery_console=([^;]+)");
    private static final Map<Office, Map<String, Visitor>> SIGNED_IN = new WeakHashMap<>();

    final Office office;
    String cookie = "";
    private String token;

    Visitor(Office office) {
        this.office = office;
    }

    /** An officer of the office. Signing in is slow by design, so each does it once and stays in. */
    static Visitor officer(Office office, String name) {
        return kept(office, name, () -> new Visitor(office).signedIn(name, Office.PASSWORD, office.code(name)));
    }

    /** Somebody with only this role: administrator, auditor, operator or clerk. */
    static Visitor withRole(Office office, String role) {
        return kept(office, role, () -> {
            String name = Office.unique(role + "-");
            String password =
                    office.requester.access().createPerson(name, List.of(role)).password();
            return new Visitor(office).signedIn(name, password, "");
        });
    }

    Visitor signedIn(String name, String password, String code) {
        Http.Answer answer = post("/console/sign-in", "name", name, "password", password, "code", code);
        assertThat(answer.status()).as(answer.text()).isEqualTo(303);
        return this;
    }

    Http.Answer get(String path, String... headers) {
        return send(request(path, headers).GET());
    }

    /** The fields are names and values in turn. */
    Http.Answer post(String path, String... fields) {
        var body = new StringBuilder("_token=" + token());
        for (int i = 0; i < fields.length; i += 2) {
            body.append('&').append(Addresses.escaped(fields[i])).append('=').append(Addresses.escaped(fields[i + 1]));
        }
        return postRaw(path, "application/x-www-form-urlencoded", body.toString());
    }

    Http.Answer postRaw(String path, String type, String body, String... headers) {
        return postRaw(path, type, body.getBytes(StandardCharsets.UTF_8), headers);
    }

    Http.Answer postRaw(String path, String type, byte[] body, String... headers) {
        return send(
                request(path, headers).header("Content-Type", type).POST(HttpRequest.BodyPublishers.ofByteArray(body)));
    }

    String token() {
        if (token == null) {
            String page = get(office.count("installation") == 0 ? Addresses.FIRST_RUN : Addresses.SIGN_IN)
                    .text();
            token = TOKEN.matcher(page).results().findFirst().orElseThrow().group(1);
        }
        return token;
    }

    private static Visitor kept(Office office, String key, Supplier<Visitor> signIn) {
        Map<String, Visitor> visitors = SIGNED_IN.computeIfAbsent(office, _ -> new HashMap<>());
        Visitor visitor = visitors.computeIfAbsent(key, _ -> signIn.get());
        int kept = office.sql()
                .sql("update sessions set idle_at = expires_at where secret_hash = ?")
                .param(new Secret(visitor.cookie).hash())
                .update();
        return kept == 1 ? visitor : visitors.compute(key, (_, _) -> signIn.get());
    }

    private HttpRequest.Builder request(String path, String... headers) {
        var request = HttpRequest.newBuilder(office.service.url().resolve(path))
                .version(HttpClient.Version.HTTP_1_1)
                .header("Cookie", "chancery_console=" + cookie);
        return headers.length == 0 ? request : request.headers(headers);
    }

    private Http.Answer send(HttpRequest.Builder request) {
        try {
            HttpResponse<byte[]> response = CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
            for (String set : response.headers().allValues("Set-Cookie")) {
                SESSION.matcher(set).results().findFirst().ifPresent(found -> {
                    cookie = found.group(1);
                    token = null;
                });
            }
            return new Http.Answer(response.statusCode(), response.headers(), response.body());
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
