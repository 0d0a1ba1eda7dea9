package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.chancery.service.Expect.eventually;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.refusal;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import org.chancery.client.Encoding;
import org.chancery.client.Webhooks;
import org.chancery.testkit.OpenSsl;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class WebhookTest {
    private final Office office = Office.shared();
    private final Webhooks webhooks = office.requester.webhooks();
    private final List<Call> calls = new CopyOnWriteArrayList<>();
    private final Queue<Integer> statuses = new ConcurrentLinkedQueue<>();
    private HttpServer receiver;

    private record Call(String path, Headers headers, String body) {
        JsonNode json() {
            return JsonMapper.shared().readTree(body);
        }
    }

    @BeforeEach
    void listen() throws IOException {
        receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.createContext("/", exchange -> {
            try (exchange) {
                String body = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
                calls.add(new Call(exchange.getRequestURI().getPath(), exchange.getRequestHeaders(), body));
                exchange.getResponseHeaders().add("Location", url("/elsewhere"));
                exchange.sendResponseHeaders(Objects.requireNonNullElse(statuses.poll(), 204), -1);
            }
        });
        receiver.start();
    }

    @AfterEach
    void stop() {
        webhooks.list().forEach(webhook -> webhooks.remove(webhook.id()));
        receiver.stop(0);
    }

    @Test
    void aBatchsEndIsAnnouncedSignedUntilItArrivesAndNeverRedirected() throws IOException {
        Works works = office.facilitySigningWith("ECDSA-P256");
        Webhooks.Created created = webhooks.create(works.name, url("/ended?key=receiverssecret"));
        UUID others =
                webhooks.create(office.facility().name, url("/other")).webhook().id();
        UUID id = created.webhook().id();
        statuses.add(307);

        UUID batch = works.submit(Works.hashed(3)).id();
        eventually(() -> webhooks.deliveries(id).stream().anyMatch(delivery -> delivery.deliveredAt() != null));

        assertThat(calls).extracting(Call::path).containsExactly("/ended", "/ended");
        assertThat(webhooks.deliveries(id))
                .extracting(Webhooks.Delivery::batch, Webhooks.Delivery::attempts)
                .containsExactly(tuple(batch, 2));
        for (Call call : calls) {
            assertThat(call.headers().getFirst("webhook-id"))
                    .isEqualTo(webhooks.deliveries(id).getFirst().id().toString());
            assertThat(call.headers().getFirst("webhook-signature"))
                    .isEqualTo(signatureByOpenSsl(created.secret(), call));
            assertThat(call.json().get("type").asString()).isEqualTo("batch.ended");
            assertThat(call.json().at("/data/fates")).hasToString("{\"signed\":3}");
        }
        assertThat(webhooks.deliveries(others)).isEmpty();
        assertThat(Dump.of(office)).doesNotContain(new String(secret(created.secret()), StandardCharsets.ISO_8859_1));
        assertThat(office.count("audit_records where details like '%receiverssecret%'"))
                .isZero();
    }

    @Test
    void aCancelledBatchEndsWhenItsLastChipIsAccountedFor() {
        Works works = office.facilitySigningWith("ECDSA-P256");
        UUID id = webhooks.create(works.name, url("/")).webhook().id();
        Encoding line = works.client().encoding();
        UUID batch = works.signHolders(Works.holder("Specimen"), Works.holder("Specimen"))
                .id();
        UUID chip = line.begin(line.claim(1).getFirst(), "a").id();

        works.client().batches().cancel(batch);
        assertThat(webhooks.deliveries(id)).extracting(Webhooks.Delivery::type).containsExactly("batch.signed");
        line.report(chip, Encoding.Outcome.encoded());

        assertThat(webhooks.deliveries(id))
                .extracting(Webhooks.Delivery::type)
                .containsExactly("batch.signed", "batch.ended");
        assertThat(webhooks.deliveries(id).getLast().data())
                .contains("\"state\":\"cancelled\"", "{\"encoded\":1,\"cancelled\":1}");
    }

    @Test
    void aTargetThatKeepsFailingRaisesAWarningUntilItIsRemoved() {
        UUID id = webhooks.create(office.facility().name, url("/")).webhook().id();
        statuses.addAll(Collections.nCopies(20, 500));

        webhooks.test(id);
        eventually(() -> webhooks.deliveries(id).getFirst().failure() != null);
        office.clock.advance(Duration.ofMinutes(16));

        assertThat(webhooks.deliveries(id).getFirst().failure()).contains("status 500");
        assertThat(office.warnings()).contains("webhook-undelivered");
        webhooks.remove(id);
        assertThat(office.warnings()).doesNotContain("webhook-undelivered");
        refusal(409, "removed", () -> webhooks.test(id));
    }

    @Test
    void onlyAWebAddressIsATarget() {
        String facility = office.facility().name;

        invalid("url", "https or http", () -> webhooks.create(facility, url("/").replace("http", "ftp")));
        invalid("url", "https or http", () -> webhooks.create(facility, "/hook"));
        invalid("url", "no URL", () -> webhooks.create(facility, url("/a b")));
        invalid("url", "no user", () -> webhooks.create(facility, url("/").replace("//", "//user:password@")));
    }

    private String url(String path) {
        return "http://127.0.0.1:" + receiver.getAddress().getPort() + path;
    }

    private static byte[] secret(String shown) {
        return Base64.getDecoder().decode(shown.substring("whsec_".length()));
    }

    private static String signatureByOpenSsl(String secret, Call call) throws IOException {
        Path signed = Files.writeString(
                Office.scratch("webhook").resolve("signed"),
                call.headers().getFirst("webhook-id") + "." + call.headers().getFirst("webhook-timestamp") + "."
                        + call.body());
        String key = "hexkey:" + HexFormat.of().formatHex(secret(secret));
        String mac = OpenSsl.run("mac", "-digest", "SHA256", "-macopt", key, "-in", signed, "HMAC")
                .succeeded();
        return "v1," + Base64.getEncoder().encodeToString(HexFormat.of().parseHex(mac.strip()));
    }
}
