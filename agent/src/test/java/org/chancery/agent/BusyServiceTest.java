package org.chancery.agent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.chancery.client.ChanceryClient;
import org.chancery.client.ProblemException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class BusyServiceTest {
    private static final String BUSY = "urn:chancery:problem:busy";

    private final AtomicInteger requests = new AtomicInteger();
    private HttpServer server;

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void aRequestThatWasPutOffIsSentAgain() throws IOException {
        assertThat(refusingTwice(429, BUSY, 0).encoding().claim(1)).isEmpty();
        assertThat(requests).hasValue(3);
    }

    @Test
    void aClientNeverComesBackSoonerThanItIsTold() throws IOException {
        ChanceryClient client = refusingTwice(503, BUSY, 61);

        assertThatExceptionOfType(ProblemException.class)
                .isThrownBy(() -> client.encoding().claim(1));
        assertThat(requests).hasValue(1);
    }

    @Test
    void whatMayHaveHappenedIsLeftToTheAgentWhichWaitsAsItIsTold() throws IOException {
        ChanceryClient client = refusingTwice(503, "about:blank", 7);

        assertThatExceptionOfType(ProblemException.class)
                .isThrownBy(() -> client.encoding().claim(1))
                .matches(Office::mayPass)
                .extracting(Office::askedPause)
                .isEqualTo(Duration.ofSeconds(7));
        assertThat(requests).hasValue(1);
    }

    private ChanceryClient refusingTwice(int status, String type, int retryAfter) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                boolean refused = requests.incrementAndGet() <= 2;
                exchange.getResponseHeaders().add("Retry-After", String.valueOf(retryAfter));
                exchange.sendResponseHeaders(refused ? status : 200, 0);
                exchange.getResponseBody()
                        .write((refused ? "{\"type\":\"" + type + "\"}" : "{\"leases\":[]}").getBytes(UTF_8));
            }
        });
        server.start();
        return ChanceryClient.of(
                URI.create("http://127.0.0.1:" + server.getAddress().getPort()));
    }
}
