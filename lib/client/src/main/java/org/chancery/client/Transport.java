package org.chancery.client;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.MappingIterator;

/** HTTP and JSON, below {@code /api/v1}. */
record Transport(
        HttpClient http,
        URI server,
        @Nullable String token,
        @Nullable String idempotencyKey,
        Patience whenBusy) {
    // A ceremony may wait for an HSM to make a large key.
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final String BUSY = "urn:chancery:problem:busy";

    private record Page<T>(List<T> items, @Nullable String next) {}

    private record Problem(
            @Nullable String type,
            @Nullable String detail,
            @Nullable String instance,
            @Nullable List<ProblemException.Fault> errors) {}

    static Transport to(URI server, Supplier<SSLContext> tls) {
        if (String.valueOf(server.getRawAuthority()).contains("@")) {
            throw new IllegalArgumentException("The server's URL must hold no user or password");
        }
        if (server.getHost() == null || !List.of("http", "https").contains(String.valueOf(server.getScheme()))) {
            throw new IllegalArgumentException("The server must be an http or https URL, not '" + server + "'");
        }
        HttpClient.Builder http =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(Duration.ofSeconds(10));
        if (server.getScheme().equals("https")) {
            http.sslContext(tls.get());
        }
        return new Transport(http.build(), server, null, null, Patience.USUAL);
    }

    /** Makes a caller's text safe as a path segment or query value. */
    static String escape(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }

    /** Empty if there is no value. */
    static String query(String name, @Nullable String value) {
        return value == null ? "" : "?" + name + "=" + escape(value);
    }

    Transport as(String newToken) {
        // The JDK would quote a refused header, secret and all.
        if (!newToken.matches("[!-~]+")) {
            throw new IllegalArgumentException("The token is empty or has characters that no token has");
        }
        return new Transport(http, server, newToken, idempotencyKey, whenBusy);
    }

    Transport withIdempotencyKey(String key) {
        return new Transport(http, server, token, key, whenBusy);
    }

    Transport withPatience(Duration most) {
        return new Transport(http, server, token, idempotencyKey, new Patience(most));
    }

    <T> T get(String path, Class<T> type) {
        return read(send(request(path).timeout(PATIENCE)), type);
    }

    String text(String path) {
        return new String(bytes(send(request(path).timeout(PATIENCE))), StandardCharsets.UTF_8);
    }

    <T> T post(String path, Object body, Class<T> type) {
        return read(send(withJson("POST", path, body)), type);
    }

    <T> T put(String path, Object body, Class<T> type) {
        return read(send(withJson("PUT", path, body)), type);
    }

    void put(String path, Object body) {
        bytes(send(withJson("PUT", path, body)));
    }

    void delete(String path) {
        bytes(send(request(path).timeout(PATIENCE).DELETE()));
    }

    /** Streams a file as it is. The service may take minutes over a large one. */
    <T> T postFile(String path, Path file, Class<T> type) {
        try {
            HttpRequest.Builder request = request(path)
                    .header("Content-Type", "application/octet-stream")
                    .expectContinue(true)
                    .POST(BodyPublishers.ofFile(file));
            return read(send(request), type);
        } catch (FileNotFoundException e) {
            throw new UncheckedIOException(e);
        }
    }

    byte[] getBytes(String path) {
        return bytes(send(request(path).timeout(PATIENCE)));
    }

    /** Every item of a paged list, fetching pages as they are needed. */
    <T> Stream<T> list(String path, Class<T> type) {
        return Stream.<@Nullable Page<T>>iterate(
                        page(path, type, ""), Objects::nonNull, page -> following(page, path, type))
                .flatMap(page -> Objects.requireNonNull(page).items().stream());
    }

    /** Sends the bytes while they are read. */
    <T> T postStream(String path, String mediaType, InputStream body, Class<T> type) {
        var begun = new AtomicBoolean();
        HttpRequest.Builder request = request(path)
                .header("Content-Type", mediaType)
                .expectContinue(true)
                .POST(BodyPublishers.ofInputStream(() -> {
                    begun.set(true);
                    return body;
                }));
        return read(send(request, () -> !begun.get()), type);
    }

    /** An answer that is too long to hold. Close it. */
    InputStream open(String path) {
        return send(request(path).timeout(PATIENCE));
    }

    /** Copies an answer as it arrives. Only a failure of {@code out} is an {@link IOException}. */
    void download(String path, OutputStream out) throws IOException {
        try (InputStream body = open(path)) {
            byte[] buffer = new byte[1 << 16];
            for (int count = fill(buffer, body); count >= 0; count = fill(buffer, body)) {
                out.write(buffer, 0, count);
            }
        }
    }

    /** Hands over each value of an NDJSON answer as it arrives. */
    <T> void getLines(String path, Class<T> type, Consumer<T> receiver) {
        try (InputStream body = send(request(path).timeout(PATIENCE));
                MappingIterator<T> values = Json.MAPPER.readerFor(type).readValues(body)) {
            while (values.hasNextValue()) {
                receiver.accept(values.nextValue());
            }
        } catch (IOException | JacksonException e) {
            throw new UnreachableException(server, e);
        }
    }

    @Override
    public String toString() {
        return server.toString();
    }

    private <T> @Nullable Page<T> following(@Nullable Page<T> page, String path, Class<T> type) {
        return page == null || page.next() == null ? null : page(path, type, "&after=" + escape(page.next()));
    }

    private <T> Page<T> page(String path, Class<T> type, String after) {
        String query = (path.contains("?") ? "&" : "?") + "limit=200" + after;
        JavaType pageType = Json.MAPPER.getTypeFactory().constructParametricType(Page.class, type);
        return parse(send(request(path + query).timeout(PATIENCE)), json -> Json.MAPPER.readValue(json, pageType));
    }

    private HttpRequest.Builder withJson(String method, String path, Object body) {
        return request(path)
                .timeout(PATIENCE)
                .header("Content-Type", "application/json")
                .method(method, BodyPublishers.ofByteArray(Json.MAPPER.writeValueAsBytes(body)));
    }

    private HttpRequest.Builder request(String path) {
        String base = server.toString().replaceFirst("/+$", "");
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(base + "/api/v1" + path));
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        if (idempotencyKey != null) {
            request.header("Idempotency-Key", idempotencyKey);
        }
        return request;
    }

    private InputStream send(HttpRequest.Builder request) {
        return send(request, () -> true);
    }

    private InputStream send(HttpRequest.Builder request, BooleanSupplier repeatable) {
        try {
            return whenBusy.with(() -> sendOnce(request.build()), repeatable);
        } catch (IOException e) {
            throw new UnreachableException(server, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UnreachableException(server, e);
        }
    }

    private InputStream sendOnce(HttpRequest request) throws IOException, InterruptedException {
        HttpResponse<InputStream> response = http.send(request, BodyHandlers.ofInputStream());
        if (response.statusCode() >= 300) {
            throw refusal(response);
        }
        return response.body();
    }

    private ProblemException refusal(HttpResponse<InputStream> response) throws IOException {
        int status = response.statusCode();
        Duration retryAfter = Patience.retryAfter(response.headers()).orElse(null);
        String fallback = server + " answered with HTTP status " + status;
        try (InputStream body = response.body()) {
            Problem problem = Json.MAPPER.readValue(body.readAllBytes(), Problem.class);
            return new ProblemException(
                    status,
                    Objects.requireNonNullElse(problem.detail(), fallback),
                    Objects.requireNonNullElse(problem.errors(), List.of()),
                    problem.instance(),
                    response.headers().firstValue("X-Request-Id").orElse(null),
                    retryAfter,
                    BUSY.equals(problem.type()));
        } catch (JacksonException e) {
            return new ProblemException(status, fallback, List.of(), null, null, retryAfter, false);
        }
    }

    private <T> T read(InputStream body, Class<T> type) {
        return parse(body, json -> Json.MAPPER.readValue(json, type));
    }

    /** Reads to the end first. An answer that is closed sooner takes its connection along, even from the next request. */
    private <T> T parse(InputStream body, Function<byte[], T> parser) {
        try {
            return parser.apply(bytes(body));
        } catch (JacksonException e) {
            throw new UnreachableException(server, e);
        }
    }

    private int fill(byte[] buffer, InputStream body) {
        try {
            return body.read(buffer);
        } catch (IOException e) {
            throw new UnreachableException(server, e);
        }
    }

    private byte[] bytes(InputStream body) {
        try (body) {
            return body.readAllBytes();
        } catch (IOException e) {
            throw new UnreachableException(server, e);
        }
    }
}
