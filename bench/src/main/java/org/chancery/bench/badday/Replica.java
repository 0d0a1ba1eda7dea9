package org.chancery.bench.badday;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.chancery.service.postgres.EmbeddedPostgres;

/** One {@code chancery serve} in a 512 MB heap, on a port that stays the same when it is started again. */
final class Replica implements AutoCloseable {
    private static final String SECRET = "Bootstrap secret: ";

    private final int number;
    private final URI url;
    private final Wire wire;
    private final SharedWords clock;
    private final Path log;
    private final ProcessBuilder command;
    private final HttpClient http = HttpClient.newHttpClient();
    private Process process;
    private volatile boolean struck;
    private int crashes;

    Replica(int number, Plan plan, EmbeddedPostgres database, Path clockLibrary) throws IOException {
        this.number = number;
        url = URI.create("http://127.0.0.1:" + freePort());
        wire = new Wire(
                URI.create(database.jdbcUrl().substring("jdbc:".length())).getPort());
        clock = new SharedWords(plan.folder().resolve("clock-" + number), 1);
        log = plan.folder().resolve("replica-" + number + ".log");
        Path own = plan.disk().resolve("replica-" + number);
        Path scratch = Files.createDirectories(own.resolve("tmp"));
        command = new ProcessBuilder(
                        plan.chancery().with(List.of("-Xmx512m", "-Djava.io.tmpdir=" + scratch), List.of("serve")))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
        Map<String, String> environment = command.environment();
        // The caller's settings may name a real installation.
        environment.keySet().removeIf(name -> name.startsWith("CHANCERY_"));
        environment.put("CHANCERY_DATA", own.resolve("data").toString());
        environment.put("CHANCERY_VAULTS", plan.vaults().toString());
        environment.put("CHANCERY_PORT", Integer.toString(url.getPort()));
        environment.put("CHANCERY_DATABASE_URL", database.jdbcUrl().replaceFirst(":[0-9]+/", ":" + wire.port() + "/"));
        environment.put("CHANCERY_DATABASE_USER", database.serviceUser());
        environment.put("CHANCERY_DATABASE_PASSWORD", database.servicePassword());
        environment.put("FAULTY_TOKEN_REPLICA", Integer.toString(number));
        environment.put("STEPPED_CLOCK", clock.file().toString());
        environment.put("LD_PRELOAD", clockLibrary.toString());
        process = command.start();
    }

    int number() {
        return number;
    }

    URI url() {
        return url;
    }

    Wire wire() {
        return wire;
    }

    String bootstrapSecret() throws IOException {
        return Files.readAllLines(log).stream()
                .filter(line -> line.startsWith(SECRET))
                .findFirst()
                .orElseThrow()
                .substring(SECRET.length());
    }

    /** Starts it again if it has ended, as Kubernetes would, and asks its readiness probe. */
    boolean isReady() throws IOException, InterruptedException {
        if (!process.isAlive()) {
            crashes += struck ? 0 : 1;
            struck = false;
            process = command.start();
        }
        return probe("ready").filter(answer -> answer.statusCode() == 200).isPresent();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** Whether it has ever ended without being told to. */
    boolean hasCrashed() {
        return crashes > 0 || !(struck || process.isAlive());
    }

    void kill() {
        struck |= process.isAlive();
        process.destroyForcibly().onExit().join();
    }

    /** Whether it ended within the time after SIGTERM. */
    boolean stop(Duration time) throws InterruptedException {
        struck |= process.isAlive();
        process.destroy();
        return process.waitFor(time);
    }

    void stepClockBack(Duration step) {
        clock.set(0, clock.get(0) + step.toSeconds());
    }

    /** By the {@code Date} of its answers. */
    Optional<Instant> ownTime() throws InterruptedException {
        return probe("live")
                .flatMap(answer -> answer.headers().firstValue("Date"))
                .map(date -> DateTimeFormatter.RFC_1123_DATE_TIME.parse(date, Instant::from));
    }

    @Override
    public void close() throws IOException {
        kill();
        wire.close();
        http.shutdownNow();
    }

    @Override
    public String toString() {
        return "replica " + number;
    }

    private Optional<HttpResponse<Void>> probe(String name) throws InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(url.resolve("/health/" + name))
                .timeout(Duration.ofSeconds(5))
                .build();
        try {
            return Optional.of(http.send(request, HttpResponse.BodyHandlers.discarding()));
        } catch (IOException away) {
            return Optional.empty();
        }
    }

    private static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
