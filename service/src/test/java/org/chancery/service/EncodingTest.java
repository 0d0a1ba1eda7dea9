package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.race;
import static org.chancery.service.Expect.refusal;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Batches;
import org.chancery.client.Encoding;
import org.junit.jupiter.api.Test;

class EncodingTest {
    private final Office office = Office.shared();
    private final Works works = office.facilitySigningWith("ML-DSA-44");
    private final Encoding agent = works.client().encoding();

    @Test
    void anEncodedDocumentIsNeverOfferedAgainAndItsPersonalDataIsGone() {
        Batches.Batch batch = works.signHolders(Works.holder("Specimen"));
        Encoding.Lease lease = agent.claim(5).getFirst();
        assertThat(lease.files())
                .containsOnlyKeys("EF.CardAccess.bin", "EF.COM.bin", "EF.SOD.bin", "DG1.bin", "DG2.bin", "DG14.bin");

        UUID chip = agent.begin(lease, "one").id();
        assertThat(agent.begin(lease, "one").id()).isEqualTo(chip);
        refusal(409, "Write nothing", () -> agent.begin(lease, "two"));
        agent.report(chip, Encoding.Outcome.encoded());

        assertThat(agent.report(chip, Encoding.Outcome.encoded()).state()).isEqualTo("encoded");
        refusal(409, "on record as encoded", () -> agent.report(chip, Encoding.Outcome.spoiled("second thoughts")));
        refusal(409, "spoiled or in doubt", () -> office.requester.encoding().recordDestroyed(chip));
        expireLeases(batch);
        assertThat(agent.claim(5)).isEmpty();
        assertThat(works.results(batch, true).getFirst().files()).isNull();
        assertThat(agent.progress(batch.id())).isEqualTo(new Encoding.Progress(0, 0, 0, 1, 0, 0, 0));
    }

    @Test
    void agentsThatClaimAtOnceNeverShareADocument() {
        works.signHolders(
                Stream.generate(() -> Works.holder("Specimen")).limit(20).toArray(Batches.Holder[]::new));

        List<UUID> leased = race(8, () -> agent.claim(3)).stream()
                .flatMap(List::stream)
                .map(Encoding.Lease::document)
                .toList();

        assertThat(leased).hasSize(20).doesNotHaveDuplicates();
    }

    @Test
    void aRepeatedClaimGetsTheSameLeases() {
        works.signHolders(Works.holder("Specimen"), Works.holder("Specimen"));
        Encoding keyed = works.client().withIdempotencyKey("claim").encoding();

        assertThat(keyed.claim(1).getFirst().document())
                .isEqualTo(keyed.claim(1).getFirst().document());
    }

    @Test
    void anExpiredLeaseIsWorthlessOnceTheDocumentIsLeasedAgain() {
        Batches.Batch batch = works.signHolders(Works.holder("Specimen"));
        Encoding.Lease old = agent.claim(1).getFirst();
        assertThat(agent.claim(1)).isEmpty();

        expireLeases(batch);
        Encoding.Lease current = agent.claim(1).getFirst();

        refusal(409, "Write nothing", () -> agent.begin(old, "slow"));
        assertThat(agent.begin(current, "quick").state()).isEqualTo("writing");
    }

    @Test
    void aChipInDoubtBlocksItsDocumentUntilItIsDestroyed() {
        Batches.Batch batch = works.signHolders(Works.holder("Specimen"));
        Encoding.Lease lease = agent.claim(1).getFirst();
        UUID chip = agent.begin(lease, "dies").id();
        expireLeases(batch);
        office.sql()
                .sql("update chips set due_by = now() where id = ?")
                .param(chip)
                .update();
        assertThat(agent.claim(1)).isEmpty();
        assertThat(agent.progress(batch.id()).inDoubt()).isOne();

        office.requester.encoding().recordDestroyed(chip);

        refusal(409, "on record as destroyed", () -> agent.report(chip, Encoding.Outcome.encoded()));
        refusal(409, "Write nothing", () -> agent.begin(lease, "dies"));
        Encoding.Lease again = agent.claim(1).getFirst();
        assertThat(again.files().get("EF.SOD.bin")).isEqualTo(lease.files().get("EF.SOD.bin"));
        agent.report(agent.begin(again, "lives").id(), Encoding.Outcome.spoiled("no answer"));
        assertThat(agent.chips(batch.id())).extracting(Encoding.Chip::state).containsExactly("destroyed", "spoiled");
        assertThat(agent.claim(1)).isEmpty();
    }

    /** Leases go by the database's time, which a test cannot move. */
    private void expireLeases(Batches.Batch batch) {
        office.sql()
                .sql("update encodings set leased_until = now() where batch_id = ?")
                .param(batch.id())
                .update();
    }
}
