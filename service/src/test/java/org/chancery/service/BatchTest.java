package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.chancery.service.Expect.eventually;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.race;
import static org.chancery.service.Expect.refusal;

import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.client.Batches;
import org.chancery.client.Documents;
import org.chancery.client.ProblemException;
import org.chancery.client.ProblemException.Fault;
import org.chancery.icao.cms.SecurityObject;
import org.junit.jupiter.api.Test;

class BatchTest {
    private final Office office = Office.shared();

    @Test
    void resultsStreamBackInOrderEachOverItsOwnHashes() {
        Works works = office.facilitySigningWith("ML-DSA-44");
        List<Documents.Hashed> documents = Works.hashed(620);

        Batches.Batch batch = works.submit(documents);
        List<Batches.Result> results = works.results(batch, false);

        assertThat(results).hasSize(620).allSatisfy(result -> {
            Documents.Hashed sent = documents.get(result.position() - 1);
            assertThat(result.document().documentNumber()).isEqualTo(sent.documentNumber());
            assertThat(SecurityObject.read(result.document().sod()).hash(2).orElseThrow())
                    .isEqualTo(sent.hashes().get(2));
        });
        assertThat(works.client().batches().get(batch.id()).state()).isEqualTo("signed");
        assertThat(office.http(works.token)
                        .get("/api/v1/batches/" + batch.id() + "/results?after=617")
                        .text()
                        .lines())
                .hasSize(3);
        assertThat(works.sign(documents.get(7)).sod())
                .isEqualTo(results.get(7).document().sod());
        assertThat(office.count("audit_records where action = 'batch.chunk-signed' and subject = '" + batch.id() + "'"))
                .isEqualTo(3);
    }

    @Test
    void everyErrorIsReportedByRowAndNothingIsStored() {
        Works works = office.facilitySigningWith("ECDSA-P256");
        String issued = works.sign(Works.hashed()).documentNumber();
        String expiry = LocalDate.now(office.clock).plusYears(5).toString();
        long before = office.count("documents");

        ProblemException problem = refusal(
                422,
                "4 errors",
                () -> works.signHolders(
                        Works.holder("TWICE", "Specimen", expiry),
                        Works.holder(issued, "Specimen", expiry),
                        Works.holder("A3", "Secretname 3", expiry),
                        Works.holder("TWICE", "Specimen-Two", expiry),
                        Works.holder("A5", "Specimen", "2060-01-01")));

        assertThat(problem.errors())
                .extracting(Fault::row, Fault::field)
                .containsExactly(
                        tuple(2, "documentNumber"),
                        tuple(3, "surname"),
                        tuple(4, "documentNumber"),
                        tuple(5, "dateOfExpiry"));
        assertThat(problem.getMessage()).doesNotContainIgnoringCase("secretname");
        assertThat(office.count("documents")).isEqualTo(before);
        assertThat(works.client().batches().list()).isEmpty();
    }

    @Test
    void aBrokenLineIsNamedAndNeverQuoted() {
        Http sender = office.http(office.facilitySigningWith("ECDSA-P256").token);
        String body = "{\"surname\":Secretname}\r\n\r\nnull\n{\"dateOfBirth\":[\"Secretname\"]}\n{}";

        Http.Answer answer = sender.send("POST", "/api/v1/batches/holders", "application/x-ndjson", body);

        assertThat(answer.json()
                        .get("errors")
                        .valueStream()
                        .map(error -> error.get("row").asInt())
                        .distinct())
                .containsExactly(1, 3, 4, 5);
        assertThat(answer.text()).doesNotContain("Secretname");
        assertThat(sender.send("POST", "/api/v1/batches/hashes", "application/x-ndjson", "\n")
                        .text())
                .contains("The batch is empty");
        assertThat(sender.send(
                                "POST",
                                "/api/v1/batches/hashes",
                                "application/x-ndjson",
                                "{\"digest\":\"SHA-256\",\"hashes\":{\"1\":null}}")
                        .status())
                .isEqualTo(422);
    }

    @Test
    void anUploadThatBreaksOffStoresNothing() {
        Works works = office.facilitySigningWith("ECDSA-P256");
        List<Documents.Hashed> documents = Works.hashed(2500);
        Stream<Documents.Hashed> failing =
                Stream.concat(documents.stream(), Stream.of("the disk failed").map(reason -> {
                    throw new IllegalStateException(reason);
                }));

        assertThatThrownBy(() -> works.client().batches().submitHashes(failing.iterator()))
                .hasMessage("the disk failed");

        // The same documents wait for the broken transaction, and are then free.
        assertThat(works.submit(documents.subList(0, 10)).documents()).isEqualTo(10);
        assertThat(works.client().batches().list()).hasSize(1);
    }

    @Test
    void aBatchSentAgainIsTheSameBatchOrIsRefused() {
        Works works = office.facilitySigningWith("ECDSA-P256");
        List<Documents.Hashed> documents = Works.hashed(40);
        Batches keyed = works.client().withIdempotencyKey("monday").batches();

        List<UUID> ids = race(3, () -> keyed.submitHashes(documents.iterator()).id());

        assertThat(ids)
                .hasSize(3)
                .containsOnly(works.client().batches().list().getFirst().id());
        invalid(
                "Idempotency-Key",
                "content differs",
                () -> keyed.submitHashes(Works.hashed(1).iterator()));
        refusal(422, "40 errors", () -> works.submit(documents));
    }

    @Test
    void aBatchPastTheLimitWaitsAndGoesOnWithTheNextSigner() {
        Works works = office.facility();
        UUID first = works.certifiedSigner("ML-DSA-44", 300).id();
        Batches.Batch batch = works.submit(Works.hashed(400));
        Supplier<Batches.Batch> progress = () -> works.client().batches().get(batch.id());
        eventually(
                () -> progress.get().signed() == 300 && progress.get().state().equals("waiting"));
        assertThat(progress.get().waitingFor()).contains("Document Signer");

        UUID second = works.certifiedSigner("ML-DSA-44", 300).id();
        eventually(() -> progress.get().state().equals("signed"));

        assertThat(works.results(batch, false).stream()
                        .collect(Collectors.groupingBy(
                                result -> result.document().signer(), Collectors.counting())))
                .isEqualTo(Map.of(first, 300L, second, 100L));
    }

    @Test
    void personalDataIsEncryptedAndPurgedWhenItsRetentionEnds() {
        try (Office own = Office.utopia()) {
            Works spent = own.facility();
            spent.certifiedSigner("ECDSA-P256", 1);
            Batches.Batch stuck = spent.signHolders(Works.holder("Specimen"), Works.holder("Specimen"));
            Works works = own.facilitySigningWith("ECDSA-P256");
            Batches.Holder holder = Works.holder("Specimenhidden");
            Batches.Batch batch = works.signHolders(holder);
            byte[] dg1 = works.results(batch, true).getFirst().files().get("DG1.bin");

            assertThat(new String(dg1, StandardCharsets.ISO_8859_1)).contains("SPECIMENHIDDEN");
            assertThat(Dump.of(own))
                    .contains(holder.documentNumber(), "batch.files-read")
                    .doesNotContainIgnoringCase("specimenhidden");
            own.sql()
                    .sql("update batch_keys set sealed = sealed || ?")
                    .param(dg1)
                    .update();
            assertThat(Dump.of(own)).as("a planted name").contains("SPECIMENHIDDEN");

            own.pass(Duration.ofDays(29));
            assertThat(own.count("personal_data")).isEqualTo(3);
            own.pass(Duration.ofDays(1));

            assertThat(own.count("personal_data") + own.count("batch_keys")).isZero();
            assertThat(works.results(batch, true).getFirst().files()).isNull();
            assertThat(works.client().encoding().claim(1)).isEmpty();
            assertThat(works.client().encoding().progress(batch.id()).purged()).isOne();
            eventually(
                    () -> spent.client().batches().get(stuck.id()).waitingFor().contains("never will be"));
        }
    }
}
