package org.chancery.bench.console;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Optional;
import java.util.regex.Pattern;

/** A person at a console, over plain HTTP. */
final class Console {
    private static final Pattern TOKEN = Pattern.compile("name=\"_token\" value=\"(\\w+)\"");

    private static final Pattern SESSION = Pattern.compile("chancery_console=[^;]+");

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final URI service;
    private String cookie = "chancery_console=";

    Console(URI service) {
        this.service = service;
    }

    void signIn(String name, String password, String code) throws IOException, InterruptedException {
        String form = send(request("/console/sign-in"), "_token");
        String token = TOKEN.matcher(form).results().findFirst().orElseThrow().group(1);
        String fields =
                "_token=%s&name=%s&password=%s&code=%s&next=/console/account".formatted(token, name, password, code);
        send(
                request("/console/sign-in")
                        .header("Content-Type", "application/x-www-form-urlencoded")
                        .POST(HttpRequest.BodyPublishers.ofString(fields)),
                "Sign out");
    }

    /** Until its last byte. A page that lacks what it should show is not timed, but fails the run. */
    double millis(Visit visit) throws IOException, InterruptedException {
        long start = System.nanoTime();
        send(request(visit.path()), visit.shows());
        return (System.nanoTime() - start) / 1e6;
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(service.resolve(path)).header("Cookie", cookie);
    }

    private String send(HttpRequest.Builder request, String expected) throws IOException, InterruptedException {
        HttpResponse<String> answer = client.send(request.build(), HttpResponse.BodyHandlers.ofString());
        answer.headers().allValues("Set-Cookie").stream()
                .flatMap(set -> SESSION.matcher(set).results())
                .forEach(found -> cookie = found.group());
        Optional<String> elsewhere = answer.headers().firstValue("Location");
        if (elsewhere.isPresent()) {
            return send(request(elsewhere.get()), expected);
        }
        if (answer.statusCode() != 200 || !answer.body().contains(expected)) {
            throw new IllegalStateException("%s answered %d, and should have shown '%s'"
                    .formatted(answer.uri(), answer.statusCode(), expected));
        }
        return answer.body();
    }
}
