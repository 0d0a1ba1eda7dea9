package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.race;
import static org.chancery.service.Expect.refusal;

import java.io.ByteArrayInputStream;
import java.security.MessageDigest;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.chancery.client.BatchFormat;
import org.chancery.client.BatchOptions;
import org.chancery.client.Batches;
import org.chancery.client.Documents;
import org.chancery.client.Encoding;
import org.chancery.client.Remakes;
import org.chancery.client.Remakes.Request;
import org.chancery.icao.lds.Lds;
import org.chancery.service.encoding.Fate;
import org.chancery.service.encoding.Fates;
import org.jmrtd.lds.SODFile;
import org.jmrtd.lds.icao.DG1File;
import org.junit.jupiter.api.Test;

class RemakeTest {
    private final Office office = Office.shared();
    private final Works works = office.facilitySigningWith("ML-DSA-44");
    private final Encoding agent = works.client().encoding();
    private final Encoding operator = office.requester.encoding();
    private final Fates fates = office.service.part(Fates.class);

    @Test
    void aNewNumberBringsANewDg1AndSignatureAndTheOldNumberIsVoidForGood() throws Exception {
        Batches.Batch batch = works.signHolders(Works.holder("Specimen"));
        Encoding.Lease old = agent.claim(1).getFirst();
        Request request = Request.of(old.documentNumber()).numbered(Office.unique("R"));
        UUID chip = agent.begin(old, "one").id();
        refusal(409, "being written", () -> operator.remakes().remake(request));
        agent.report(chip, Encoding.Outcome.spoiled("torn"));
        refusal(409, "Destroy that chip first", () -> operator.remakes().remake(request));
        operator.recordDestroyed(chip);
        refusal(409, "was issued before", () -> operator.remakes().remake(request.numbered(signedNumber())));
        invalid("newNumber", "room for 9", () -> operator.remakes().remake(request.numbered("TOOLONG123")));

        Remakes.Remake remake = operator.remakes().remake(request);

        Encoding.Lease lease = agent.claim(5).getFirst();
        byte[] dg1 = lease.files().get("DG1.bin");
        var sod = new SODFile(new ByteArrayInputStream(lease.files().get("EF.SOD.bin")));
        assertThat(lease.document()).isEqualTo(remake.replacement());
        assertThat(new DG1File(new ByteArrayInputStream(dg1)).getMRZInfo().getDocumentNumber())
                .isEqualTo(request.newNumber());
        assertThat(Lds.mrz(dg1).hasRightCheckDigits()).isTrue();
        assertThat(sod.getDataGroupHashes().get(1))
                .isEqualTo(MessageDigest.getInstance(sod.getDigestAlgorithm()).digest(dg1));
        assertThat(lease.files().get("DG2.bin")).isEqualTo(old.files().get("DG2.bin"));
        assertThat(signatures())
                .as("the batch's, the other number's and the remake's")
                .isEqualTo(3);

        refusal(
                409,
                "remade as " + request.newNumber(),
                () -> operator.remakes().remake(Request.of(old.documentNumber())));
        refusal(409, "issued before", () -> works.sign(Works.hashed(old.documentNumber(), null)));
        refusal(
                409,
                "issued before",
                () -> operator.remakes().remake(Request.of(request.newNumber()).numbered(old.documentNumber())));
        agent.report(agent.begin(lease, "one").id(), Encoding.Outcome.encoded());
        assertThat(fates.of(batch.id(), 0, 10))
                .extracting(Fates.Entry::position, Fates.Entry::fate, Fates.Entry::chipsLost, Fates.Entry::replacedBy)
                .containsExactly(tuple(1, Fate.REMADE, 1, lease.document()), tuple(1, Fate.ENCODED, 0, null));
        assertThat(operator.remakes().list(batch.id())).containsExactly(remake);
        assertThat(heldFor(batch)).isZero();
    }

    @Test
    void aLeaseHasItsBatchsChipAndItsCanWhichARemakeKeepsOrReplaces() {
        Batches.Holder plain = Works.holder("Specimen");
        var holder = new Batches.Holder(
                plain.documentNumber(),
                null,
                "Specimen",
                null,
                null,
                null,
                "UTO",
                "1990-04-03",
                "F",
                plain.dateOfExpiry(),
                null,
                plain.portrait(),
                null,
                null,
                "012345",
                null,
                null,
                null,
                null,
                null);
        BatchOptions options = BatchOptions.DEFAULTS
                .chip("acme,capacity=90000,largest-file=60000,access=both")
                .access("both");
        works.results(
                works.client()
                        .batches()
                        .intake()
                        .submit(BatchFormat.HOLDERS, List.of(holder).iterator(), options),
                false);
        invalid(
                "newCan",
                "new number",
                () -> operator.remakes()
                        .remake(Request.of(holder.documentNumber()).withCan("999999")));

        String second = Office.unique("R");
        operator.remakes().remake(Request.of(holder.documentNumber()).numbered(second));

        assertThat(agent.claim(1, null, "generic")).isEmpty();
        assertThat(agent.claim(1, null, "acme"))
                .extracting(Encoding.Lease::profile, Encoding.Lease::access, Encoding.Lease::can)
                .containsExactly(tuple("acme", "both", "012345"));
        operator.remakes()
                .remake(Request.of(second).numbered(Office.unique("R")).withCan("999999"));
        assertThat(agent.claim(1).getFirst().can()).isEqualTo("999999");
    }

    @Test
    void ofRemakesAtOnceExactlyOneIsMadeAndARepeatGetsIt() {
        works.signHolders(Works.holder("Specimen"));
        Encoding.Lease leased = agent.claim(1).getFirst();
        Request request = Request.of(leased.document().toString());

        List<Remakes.Remake> made = race(4, () -> operator.remakes().remake(request.numbered(Office.unique("R"))));

        assertThat(made).hasSize(1);
        refusal(409, "Write nothing", () -> agent.begin(leased, "one"));
        Remakes keyed = works.client().withIdempotencyKey("remake").encoding().remakes();
        Request next = Request.of(made.getFirst().replacementNumber()).numbered(Office.unique("R"));
        assertThat(keyed.remake(next)).isEqualTo(keyed.remake(next));
        assertThat(agent.claim(5)).extracting(Encoding.Lease::documentNumber).containsExactly(next.newNumber());
    }

    @Test
    void aRemakeGetsNoSignaturePastTheSignersLimit() {
        Works small = office.facility();
        small.certifiedSigner("ML-DSA-44", 1);
        Batches.Holder holder = Works.holder("Specimen");
        small.signHolders(holder);

        refusal(
                409,
                "Document Signer",
                () -> operator.remakes()
                        .remake(Request.of(holder.documentNumber()).numbered(Office.unique("R"))));

        assertThat(small.client().encoding().claim(5))
                .extracting(Encoding.Lease::documentNumber)
                .containsExactly(holder.documentNumber());
        refusal(404, "no document", () -> agent.remakes().remake(Request.of(holder.documentNumber())));
    }

    @Test
    void documentsOfARevokedSignerAreSignedAgainUnderTheirNumbers() {
        Batches.Batch batch =
                works.signHolders(Works.holder("Specimen"), Works.holder("Specimen"), Works.holder("Specimen"));
        List<Encoding.Lease> before = agent.claim(3);
        agent.report(agent.begin(before.get(0), "one").id(), Encoding.Outcome.encoded());
        UUID spoiled = agent.report(agent.begin(before.get(1), "one").id(), Encoding.Outcome.spoiled("torn"))
                .id();
        works.revoke(works.signers().getFirst(), /* overrideSpacing= */ true);
        Expect.eventually(() -> agent.progress(batch.id()).halted() == 1);
        UUID next = works.certifiedSigner("ML-DSA-44", 10).id();
        assertThat(office.warnings()).contains("signer-revoked-unwritten");

        assertThat(operator.remakes().signAgain(batch.id())).isOne();
        operator.recordDestroyed(spoiled);
        operator.remakes().remake(Request.of(before.get(1).documentNumber()));

        List<Encoding.Lease> after = agent.claim(5);
        assertThat(after)
                .extracting(Encoding.Lease::documentNumber)
                .containsExactlyInAnyOrder(
                        before.get(1).documentNumber(), before.get(2).documentNumber());
        assertThat(after)
                .allMatch(lease -> works.client()
                        .documents()
                        .get(lease.document())
                        .signer()
                        .equals(next));
        assertThat(fates.count(batch.id()))
                .containsEntry(Fate.REMADE, 2)
                .containsEntry(Fate.WAITING, 2)
                .containsEntry(Fate.ENCODED, 1);
    }

    @Test
    void aDocumentOfHashesIsRemadeOnItsSendersWordAndWithItsNewDg1() {
        Documents.Hashed old = Works.hashed();
        Batches.Batch batch = works.submit(List.of(old));
        works.results(batch, false);
        Request request = Request.of(old.documentNumber()).numbered(Office.unique("R"));
        Map<Integer, byte[]> dg1 = Map.of(1, Works.hashed().hashes().get(1));
        invalid("chipDestroyed", "your word", () -> agent.remakes().remake(request));
        invalid("hashes", "new DG1", () -> agent.remakes().remake(request.destroyedElsewhere(Map.of())));
        invalid("hashes", "SHA-256", () -> agent.remakes().remake(request.destroyedElsewhere(Map.of(1, new byte[20]))));
        invalid(
                "newNumber",
                "is needed",
                () -> agent.remakes().remake(Request.of(old.documentNumber()).destroyedElsewhere(dg1)));

        Remakes.Remake remake = agent.remakes().remake(request.destroyedElsewhere(dg1));

        var replacement = new Documents.Hashed(
                request.newNumber(),
                null,
                null,
                "SHA-256",
                Map.of(1, dg1.get(1), 2, old.hashes().get(2)));
        assertThat(works.sign(replacement).id()).isEqualTo(remake.replacement());
        refusal(409, "void", () -> works.sign(old));
        assertThat(fates.of(batch.id(), 0, 1)).extracting(Fates.Entry::fate).containsExactly(Fate.REMADE, Fate.SIGNED);
        assertThat(agent.claim(1)).isEmpty();
    }

    @Test
    void aRejectedBookletAndAGivenUpDocumentEndVoid() {
        Batches.Batch batch = works.signHolders(Works.holder("Specimen"), Works.holder("Specimen"));
        List<Encoding.Lease> leases = agent.claim(2);
        String finished = leases.get(0).documentNumber();
        UUID chip = agent.report(agent.begin(leases.get(0), "one").id(), Encoding.Outcome.unverified())
                .id();
        refusal(409, "reject its chip first", () -> operator.remakes().giveUp(finished, null));

        operator.reject(chip, "smeared");
        operator.recordDestroyed(chip);
        operator.remakes().giveUp(leases.get(1).documentNumber(), null);

        refusal(409, "new batch", () -> operator.remakes().remake(Request.of(finished)));
        assertThat(agent.progress(batch.id()).voided()).isEqualTo(2);
        assertThat(heldFor(batch)).isZero();
    }

    private String signedNumber() {
        return works.sign(Works.hashed()).documentNumber();
    }

    private long signatures() {
        return office.sql()
                .sql("select reserved from document_signers where id = ?")
                .param(works.signers().getFirst().id())
                .query(Long.class)
                .single();
    }

    private long heldFor(Batches.Batch batch) {
        return office.sql()
                .sql("select count(*) from personal_data where batch_id = ?")
                .param(batch.id())
                .query(Long.class)
                .single();
    }
}
