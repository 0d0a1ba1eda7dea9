package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.UUID;
import org.chancery.client.ProblemException;
import org.chancery.service.logging.Logs;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class LogTest {
    private final Office office = Office.shared();
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private final PrintStream standardError = System.err;

    @BeforeEach
    void listen() {
        Logs.configure(Logs.Format.JSON, Logs.Level.INFO);
        System.setErr(new PrintStream(log, true, StandardCharsets.UTF_8));
    }

    @AfterEach
    void stopListening() {
        System.setErr(standardError);
        Logs.configure(Logs.Format.TEXT, Logs.Level.WARN);
    }

    @Test
    void aRequestIsLoggedUnderItsProxysIdWithNeitherPathNorQuery() throws Exception {
        HttpResponse<String> answer = get("/api/v1/batches/ERIKSSON?surname=ERIKSSON", "proxy-7");

        assertThat(answer.headers().firstValue("X-Request-Id")).contains("proxy-7");
        assertThat(JsonMapper.shared().readTree(answer.body()).get("requestId").asString())
                .isEqualTo("proxy-7");
        JsonNode line = await("requestId", "proxy-7");
        assertThat(line.get("route").asString()).isEqualTo("/api/v1/batches/{id}");
        assertThat(line.get("status").asInt()).isEqualTo(answer.statusCode());
        assertThat(UUID.fromString(line.get("caller").asString())).isNotNull();
        assertThat(log.toString(StandardCharsets.UTF_8)).doesNotContain("ERIKSSON", office.officerToken);
    }

    @Test
    void anIdThatIsNotSaneIsReplaced() throws Exception {
        for (String offered : new String[] {"x: forged", "\"", "a".repeat(65), ""}) {
            assertThat(get("/nowhere", offered)
                            .headers()
                            .firstValue("X-Request-Id")
                            .orElseThrow())
                    .matches("[0-9a-f]{16}");
        }
    }

    @Test
    void theClientKnowsTheIdOfARefusal() {
        ProblemException refusal =
                Expect.refusal(404, "no batch", () -> office.requester.batches().get(UUID.randomUUID()));

        assertThat(await("requestId", refusal.requestId().orElseThrow())
                        .get("status")
                        .asInt())
                .isEqualTo(404);
    }

    @Test
    void backgroundWorkNamesItsTaskAndItsBatch() {
        UUID batch =
                office.facilitySigningWith("ECDSA-P256").submit(Works.hashed(2)).id();

        JsonNode line = await("batch", batch.toString());

        assertThat(line.get("task").asString()).isEqualTo("sign-chunk");
        assertThat(line.get("item").asString()).isEqualTo(batch + "/0");
    }

    private JsonNode await(String field, String value) {
        Expect.eventually(() -> find(field, value).isPresent());
        return find(field, value).orElseThrow();
    }

    private Optional<JsonNode> find(String field, String value) {
        return log.toString(StandardCharsets.UTF_8)
                .lines()
                .map(JsonMapper.shared()::readTree)
                .filter(line -> line.path(field).asString("").equals(value))
                .findFirst();
    }

    private HttpResponse<String> get(String path, String requestId) throws Exception {
        try (HttpClient client = HttpClient.newHttpClient()) {
            HttpRequest request = HttpRequest.newBuilder(office.service.url().resolve(path))
                    .header("Authorization", "Bearer " + office.officerToken)
                    .header("X-Request-Id", requestId)
                    .build();
            return client.send(request, HttpResponse.BodyHandlers.ofString());
        }
    }
}
