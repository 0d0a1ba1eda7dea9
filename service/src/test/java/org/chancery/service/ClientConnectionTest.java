package org.chancery.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.chancery.client.ChanceryClient;
import org.junit.jupiter.api.Test;

class ClientConnectionTest {
    /** The end of a chunked answer can come after its JSON. */
    @Test
    void theClientKeepsItsConnectionThoughAnAnswerEndsLate() throws IOException {
        Set<Integer> ports = ConcurrentHashMap.newKeySet();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                ports.add(exchange.getRemoteAddress().getPort());
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write("{\"sod\": \"AQID\"}".getBytes(UTF_8));
                exchange.getResponseBody().flush();
                LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
            }
        });
        server.start();
        try {
            var client = ChanceryClient.of(
                    URI.create("http://127.0.0.1:" + server.getAddress().getPort()));

            for (int request = 0; request < 4; request++) {
                assertThat(client.documents().get(UUID.randomUUID()).sod()).containsExactly(1, 2, 3);
            }

            assertThat(ports).hasSize(1);
        } finally {
            server.stop(0);
        }
    }
}
