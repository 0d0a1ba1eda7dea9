package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.refusal;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.chancery.client.Batches;
import org.chancery.client.ChanceryClient;
import org.chancery.client.ProblemException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class OverloadTest {
    private final Office office = Office.shared();
    private final Works works = office.facilitySigningWith("ECDSA-P256");
    private final List<AutoCloseable> held = new ArrayList<>();

    @AfterEach
    void letGo() throws Exception {
        for (AutoCloseable each : held) {
            each.close();
        }
        held.clear();
    }

    @Test
    void aSingleSignatureAndTheProbesHaveConnectionsOfTheirOwn() throws Exception {
        DataSource database = office.service.part(DataSource.class);
        for (int count = 0; count < 14; count++) {
            held.add(database.getConnection());
        }
        var ordinary = CompletableFuture.supplyAsync(office.requester::installation);

        assertThat(works.sign(Works.hashed()).sod()).isNotEmpty();
        assertThat(office.http(null).get("/health/ready").status()).isEqualTo(200);

        assertThat(ordinary).isNotCompleted();
        letGo();
        assertThat(ordinary.join().state()).isEqualTo("UTO");
    }

    @Test
    void aStreamOfRowsGivesItsShareOfThePoolBack() {
        for (int count = 0; count < 30; count++) {
            try (Stream<Integer> rows = office.sql().sql("select 1").query(Integer.class).stream()) {
                assertThat(rows.toList()).containsExactly(1);
            }
        }
    }

    @Test
    void stalledUploadsAndStrangersHoldUpNeitherASignatureNorAnotherSender() throws IOException {
        stallUploads();
        for (int count = 0; count < 250; count++) {
            hold().begin("POST /api/v1/sessions", null, "Content-Type: application/json", "Content-Length: 100");
        }
        for (int count = 0; count < 8; count++) {
            hold().begin(
                            "POST /signserver/sod",
                            null,
                            "Content-Type: application/x-www-form-urlencoded",
                            "Content-Length: 100");
        }

        assertThat(works.sign(Works.hashed()).sod()).isNotEmpty();
        assertThat(office.anonymous
                        .as(works.newToken("submitter"))
                        .batches()
                        .submitHashes(Works.hashed(2).iterator())
                        .documents())
                .isEqualTo(2);
        assertThat(office.http(null).get("/health/live").status()).isEqualTo(200);
    }

    @Tag("slow")
    @Test
    void aBatchThatFindsNoPlaceIsToldWhenToComeBackAndTheClientDoes() throws Exception {
        stallUploads();
        ChanceryClient impatient = works.client().withPatience(Duration.ZERO);
        CompletableFuture<Batches.Batch> patient = CompletableFuture.supplyAsync(() -> works.submit(Works.hashed(3)));

        // Twice, so that the patient one has been refused too.
        for (int round = 0; round < 2; round++) {
            ProblemException refusal = refusal(
                    503,
                    "no place for more uploads",
                    () -> impatient.batches().submitHashes(Works.hashed(1).iterator()));
            assertThat(refusal.busy()).isTrue();
            assertThat(refusal.retryAfter()).contains(Duration.ofSeconds(5));
        }
        letGo();

        assertThat(patient.join().documents()).isEqualTo(3);
        assertThat(works.client().batches().list()).hasSize(1);
    }

    @Tag("slow")
    @Test
    void aCrowdOfSignInsIsTurnedAwayWithRetryAfter() {
        String stranger = "{\"name\":\"nobody\",\"password\":\"a guess\"}";
        try (var crowd = Executors.newVirtualThreadPerTaskExecutor()) {
            List<CompletableFuture<Http.Answer>> tries = Stream.generate(() -> CompletableFuture.supplyAsync(
                            () -> office.http(null).post("/api/v1/sessions", stranger), crowd))
                    .limit(60)
                    .toList();

            assertThat(tries.stream()
                            .map(CompletableFuture::join)
                            .map(answer -> answer.status() + " " + answer.header("Retry-After")))
                    .containsOnly("401 ", "503 5");
        }
    }

    /** Takes every place that one sender can. Each has its place once the service asks for its body. */
    private void stallUploads() throws IOException {
        for (int count = 0; count < 5; count++) {
            Wire upload = hold().begin(
                            "POST /api/v1/batches/hashes",
                            works.token,
                            "Content-Type: application/x-ndjson",
                            "Expect: 100-continue",
                            "Content-Length: 1000000");
            assertThat(upload.head()).startsWith("HTTP/1.1 100");
        }
    }

    private Wire hold() throws IOException {
        var wire = new Wire(office);
        held.add(wire);
        return wire;
    }
}
