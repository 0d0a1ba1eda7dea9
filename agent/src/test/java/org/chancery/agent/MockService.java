package org.chancery.agent;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.chancery.client.Agents;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Encoding.Chip;
import org.chancery.client.Encoding.Lease;
import org.chancery.client.Encoding.Outcome;
import org.chancery.client.Signer;
import org.chancery.icao.lds.DocumentFiles;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The routes that an agent uses, on loopback. A chip has its document's id. */
final class MockService implements AutoCloseable {
    /** In place of a status: the request takes effect, and the answer is lost. */
    static final int LOST = 0;

    final Queue<Lease> waiting = new ConcurrentLinkedQueue<>();
    final List<String> begun = new CopyOnWriteArrayList<>();
    final Map<String, Outcome> outcomes = new ConcurrentHashMap<>();
    final Map<String, String> objections = new ConcurrentHashMap<>();
    final List<JsonNode> statuses = new CopyOnWriteArrayList<>();
    volatile String purpose = "test";
    volatile Signer.Trust trust;

    private final Map<UUID, Lease> leases = new ConcurrentHashMap<>();
    private final Map<String, List<Integer>> faults = new ConcurrentHashMap<>();
    private final CountDownLatch emptyClaim = new CountDownLatch(1);
    private final HttpServer server;

    MockService(Utopia utopia) throws IOException {
        trust = new Signer.Trust(
                List.of(utopia.root().encoded()), List.of(utopia.crl(false).encoded()));
        server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        server.createContext("/api/v1/", this::handle);
        server.start();
    }

    ChanceryClient client() {
        return ChanceryClient.of(
                URI.create("http://127.0.0.1:" + server.getAddress().getPort()));
    }

    void offer(String number, DocumentFiles files) {
        var named = new HashMap<String, byte[]>();
        files.present().forEach(file -> named.put(file.fileName(), files.get(file)));
        offer(number, named);
    }

    void offer(String number, Map<String, byte[]> files) {
        offer(number, files, "pace", null);
    }

    void offer(String number, Map<String, byte[]> files, String access, String can) {
        var lease =
                new Lease(UUID.randomUUID(), 1, number, Instant.now().plusSeconds(300), files, "generic", access, can);
        leases.put(lease.document(), lease);
        waiting.add(lease);
    }

    /** The next requests to the route, named by its last segment, end in these statuses. */
    void fail(String route, Integer... statuses) {
        faults.put(route, new ArrayList<>(List.of(statuses)));
    }

    void awaitEmptyClaim() throws InterruptedException {
        emptyClaim.await();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            List<String> path = List.of(exchange.getRequestURI().getPath().split("/", -1));
            byte[] request = exchange.getRequestBody().readAllBytes();
            List<Integer> planned = faults.getOrDefault(path.getLast(), List.of());
            int status = planned.isEmpty() ? 200 : planned.removeFirst();
            Object answer = status > 200 ? Map.of("detail", "Refused with " + status + ".") : answer(path, request);
            if (status != LOST) {
                byte[] body = JsonMapper.shared().writeValueAsBytes(answer);
                exchange.sendResponseHeaders(status, body.length);
                exchange.getResponseBody().write(body);
            }
        }
    }

    private Object answer(List<String> path, byte[] request) {
        return switch (path.getLast()) {
            case "installation" -> Map.of("purpose", purpose, "retentionDays", 30);
            case "trust" -> trust;
            case "agents" -> new Agents.Enrolled(UUID.randomUUID(), "agent", "works", List.of("generic"));
            case "status" -> statuses.add(JsonMapper.shared().readTree(request));
            case "release" -> release(JsonMapper.shared().readTree(request));
            case "leases" -> {
                List<Lease> granted = Stream.ofNullable(waiting.poll()).toList();
                if (granted.isEmpty()) {
                    emptyClaim.countDown();
                }
                yield Map.of("leases", granted);
            }
            case "chips" -> {
                Chip chip = chip(
                        JsonMapper.shared().readTree(request).get("document").asString());
                begun.add(chip.documentNumber());
                yield chip;
            }
            case "outcome" -> {
                Chip chip = chip(path.get(path.size() - 2));
                outcomes.put(chip.documentNumber(), JsonMapper.shared().readValue(request, Outcome.class));
                yield chip;
            }
            default -> throw new AssertionError(path);
        };
    }

    private Lease release(JsonNode request) {
        Lease lease = leases.get(UUID.fromString(request.get("document").asString()));
        if (request.has("objection")) {
            objections.put(lease.documentNumber(), request.get("objection").asString());
        } else {
            waiting.add(lease);
        }
        return lease;
    }

    private Chip chip(String document) {
        UUID id = UUID.fromString(document);
        return new Chip(
                id,
                id,
                id,
                leases.get(id).documentNumber(),
                "agent",
                "encoder",
                null,
                "writing",
                null,
                false,
                Instant.now());
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
