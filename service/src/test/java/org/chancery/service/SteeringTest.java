package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.eventually;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.refusal;

import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.chancery.client.BatchFormat;
import org.chancery.client.BatchOptions;
import org.chancery.client.Batches;
import org.chancery.client.Documents;
import org.chancery.client.Encoding;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SteeringTest {
    private final Office office = Office.shared();

    @Test
    void aPausedBatchStandsStillAndThenSignsEachDocumentOnce() {
        Works works = office.facility();
        works.certifiedSigner("ECDSA-P256", 100);
        Batches batches = works.client().batches();
        UUID id = works.submit(Works.hashed(600)).id();
        eventually(() -> batches.get(id).signed() == 100 && underWay(id) == 0);

        assertThat(batches.pause(id).state()).isEqualTo("paused");
        assertThat(batches.pause(id).state()).isEqualTo("paused");
        works.certifiedSigner("ECDSA-P256", 1000);
        // Brings forward whatever the scheduler would try again by itself.
        office.sql()
                .sql(
                        "update scheduled_tasks set execution_time = execution_time - interval '1 minute' where starts_with(task_instance, ?)")
                .param(id.toString())
                .update();
        assertThat(works.results(works.submit(Works.hashed(3)), false)).hasSize(3);
        assertThat(batches.results(id, false, _ -> {}).signed()).isEqualTo(100);

        batches.resume(id);
        eventually(() -> batches.get(id).state().equals("signed"));

        assertThat(works.signers().getLast().used()).isEqualTo(503);
        assertThat(office.count("audit_records where action = 'batch.paused' and subject = '" + id + "'"))
                .isOne();
        refusal(409, "has ended", () -> batches.pause(id));
        refusal(409, "has ended", () -> batches.cancel(id));
    }

    @Test
    void aChunkThatWasPutOffGetsItsPlaceBackOnceItsBatchMovesAgain() {
        Works works = office.facility();
        works.certifiedSigner("ECDSA-P256", 1);
        Batches batches = works.client().batches();
        int size = 250 * 3 * (Runtime.getRuntime().availableProcessors() + 2);
        UUID id = works.submit(Works.hashed(size)).id();
        eventually(() -> batches.get(id).signed() == 1);
        batches.pause(id);
        works.certifiedSigner("ECDSA-P256", size);
        String parked = "scheduled_tasks where starts_with(task_instance, '" + id
                + "') and execution_time > now() + interval '500 years'";
        eventually(() -> {
            // Parked in their order, but the first as if it had been put off a minute ago.
            office.sql().sql("""
                    update scheduled_tasks set execution_time = now() + interval '1000 years' - case when task_instance like '%/0'
                        then interval '1 minute' else interval '1 hour' - split_part(task_instance, '/', 2)::int * interval '1 ms' end
                    where starts_with(task_instance, ?) and not picked
                    """).param(id.toString()).update();
            return office.count(parked) == size / 250;
        });

        batches.resume(id);

        eventually(() -> batches.get(id).state().equals("signed"));
        List<Integer> starts = office.sql()
                .sql(
                        "select (details::json ->> 'from')::int from audit_records where action = 'batch.chunk-signed' and subject = ? order by id")
                .param(id.toString())
                .query(Integer.class)
                .list();
        assertThat(starts.lastIndexOf(1)).isLessThan(starts.size() - 2);
    }

    @Test
    void noMoreChunksAreTakenThanThereAreThreadsAfterTheQueueWasSeenEmpty() {
        Works works = office.facility();
        int threads = Runtime.getRuntime().availableProcessors() + 2;
        int size = 250 * 4 * threads;
        works.certifiedSigner("ECDSA-P256", size);
        office.owner().sql("""
                select pg_restore_relation_stats('schemaname', current_schema()::text, 'relname', 'scheduled_tasks',
                    'relpages', 5, 'reltuples', 0::real)
                """).query(Boolean.class).single();

        UUID id = works.submit(Works.hashed(size)).id();

        var most = new AtomicLong();
        eventually(() -> {
            most.accumulateAndGet(
                    office.count("scheduled_tasks where picked and starts_with(task_instance, '" + id + "')"),
                    Math::max);
            return works.client().batches().get(id).state().equals("signed");
        });
        assertThat(most.get()).isBetween(1L, (long) threads);
    }

    @Test
    void aCancelledBatchLosesItsPersonalDataAndYieldsNothing() {
        Works works = office.facility();
        works.certifiedSigner("ECDSA-P256", 1);
        Batches batches = works.client().batches();
        Batches.Batch batch = works.signHolders(Works.holder("Specimen"), Works.holder("Specimen"));

        Batches.Batch cancelled = office.requester.batches().cancel(batch.id());

        assertThat(cancelled.state()).isEqualTo("cancelled");
        assertThat(cancelled.waitingFor()).isNull();
        assertThat(batches.cancel(batch.id())).isEqualTo(cancelled);
        assertThat(office.count("personal_data where batch_id = '" + batch.id() + "'"))
                .isZero();
        assertThat(office.count("batch_keys where batch_id = '" + batch.id() + "'"))
                .isZero();
        assertThat(works.client().encoding().claim(1)).isEmpty();
        refusal(409, "cancelled", () -> works.results(batch, true));
        refusal(409, "cannot be undone", () -> batches.resume(batch.id()));
        eventually(() -> office.count("scheduled_tasks where starts_with(task_instance, '" + batch.id() + "')") == 0);
    }

    @Test
    void aCancelledBatchsDocumentsCannotBeHadOneByOne() {
        Works works = office.facility();
        works.certifiedSigner("ECDSA-P256", 1);
        List<Documents.Hashed> documents = Works.hashed(2);
        UUID id = works.submit(documents).id();
        eventually(() -> works.client().batches().get(id).signed() == 1);

        works.client().batches().cancel(id);

        documents.forEach(document -> refusal(409, "was cancelled", () -> works.sign(document)));
    }

    @Test
    void nothingIsStoredOnceABatchIsCancelledHoweverFarItsChunksHadCome() {
        Works works = office.facilitySigningWith("ML-DSA-44");
        UUID id = works.submit(Works.hashed(1500)).id();
        eventually(() -> underWay(id) > 0);

        int signed = works.client().batches().cancel(id).signed();
        eventually(() -> office.count("scheduled_tasks where starts_with(task_instance, '" + id + "')") == 0);

        assertThat(signed).isLessThan(1500);
        assertThat(office.count(
                        "security_objects join batch_documents using (document_id) where batch_id = '" + id + "'"))
                .isEqualTo(signed);
    }

    @Test
    @Tag("slow")
    void anEmergencyPassportIsSignedAheadOfALongBatch() {
        Works works = office.facilitySigningWith("ML-DSA-44");
        Batches batches = works.client().batches();
        // The scheduler holds up to three chunks for each of its threads.
        int size = 250 * 8 * (Runtime.getRuntime().availableProcessors() + 2);
        UUID bulk = works.submit(Works.hashed(size)).id();
        Batches.Batch emergency = works.submit(Works.hashed(1));

        batches.prioritize(emergency.id(), "urgent");
        Batches.Batch sentAsUrgent = batches.intake()
                .submit(BatchFormat.HASHES, Works.hashed(1).iterator(), BatchOptions.DEFAULTS.priority("urgent"));

        assertThat(works.results(sentAsUrgent, false)).hasSize(1);
        assertThat(works.results(emergency, false)).hasSize(1);
        assertThat(batches.cancel(bulk).signed()).isLessThan(size * 3 / 4);
    }

    @Test
    void encodersGetAnUrgentBatchFirstAndAPausedOneNotAtAll() {
        Works works = office.facilitySigningWith("ECDSA-P256");
        Batches batches = works.client().batches();
        Encoding line = works.client().encoding();
        List<Batches.Holder> holders =
                Stream.generate(() -> Works.holder("Specimen")).limit(4).toList();
        List<UUID> ids =
                holders.stream().map(holder -> works.signHolders(holder).id()).toList();
        batches.prioritize(ids.get(0), "low");
        batches.pause(ids.get(1));
        batches.prioritize(ids.get(3), "urgent");

        List<Encoding.Lease> leases = Stream.generate(() -> line.claim(1))
                .limit(4)
                .flatMap(List::stream)
                .toList();

        assertThat(leases)
                .extracting(Encoding.Lease::documentNumber)
                .isEqualTo(Stream.of(3, 2, 0)
                        .map(holders::get)
                        .map(Batches.Holder::documentNumber)
                        .toList());
        batches.pause(ids.get(0));
        refusal(409, "Write nothing", () -> line.begin(leases.getLast(), "a"));
        batches.resume(ids.get(1));
        assertThat(line.claim(4))
                .extracting(Encoding.Lease::documentNumber)
                .containsExactly(holders.get(1).documentNumber());
    }

    @Test
    void aFacilitySteersOnlyItsOwnBatches() {
        Works works = office.facilitySigningWith("ECDSA-P256");
        UUID id = works.signHolders(Works.holder("Specimen")).id();
        Batches other = office.facility().client().batches();

        refusal(404, "no batch", () -> other.pause(id));
        refusal(404, "no batch", () -> other.resume(id));
        refusal(404, "no batch", () -> other.cancel(id));
        refusal(404, "no batch", () -> other.prioritize(id, "low"));
        refusal(404, "no batch", () -> other.results(id, true, _ -> {}));
        invalid(
                "priority",
                "low, normal, urgent",
                () -> works.client().batches().prioritize(id, "high"));
        assertThat(works.client().batches().get(id))
                .extracting(Batches.Batch::state, Batches.Batch::priority)
                .containsExactly("signed", "normal");
    }

    private long underWay(UUID batch) {
        return office.count("scheduled_tasks where picked and starts_with(task_instance, '" + batch + "')");
    }
}
