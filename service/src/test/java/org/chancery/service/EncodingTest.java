package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.chancery.service.Expect.race;
import static org.chancery.service.Expect.refusal;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Agents;
import org.chancery.client.Batches;
import org.chancery.client.Encoding;
import org.chancery.client.Governance;
import org.chancery.client.Remakes;
import org.chancery.service.encoding.Fates;
import org.junit.jupiter.api.Test;

class EncodingTest {
    private static final List<Agents.NewEncoder> ENCODERS = List.of(new Agents.NewEncoder("one", "reader", "generic"));

    private final Office office = Office.shared();
    private final Works works = office.facilitySigningWith("ML-DSA-44");
    private final Encoding agent = works.client().encoding();

    @Test
    void anEncodedDocumentIsNeverOfferedAgainAndItsPersonalDataIsGone() {
        Batches.Batch batch = works.signHolders(Works.holder("Specimen"));
        Encoding.Lease lease = agent.claim(5).getFirst();
        assertThat(lease.files())
                .containsOnlyKeys(
                        "EF.CardAccess.bin", "EF.COM.bin", "EF.SOD.bin", "DG1.bin", "DG2.bin", "DG11.bin", "DG14.bin");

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
        assertThat(agent.progress(batch.id())).isEqualTo(new Encoding.Progress(0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0));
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

        refusal(409, "Write nothing", () -> agent.begin(lease, "dies"));
        assertThat(agent.claim(1)).as("before the remake").isEmpty();
        agent.remakes().remake(Remakes.Request.of(lease.documentNumber()));
        Encoding.Lease again = agent.claim(1).getFirst();
        assertThat(again.files().get("EF.SOD.bin")).isEqualTo(lease.files().get("EF.SOD.bin"));
        agent.report(agent.begin(again, "lives").id(), Encoding.Outcome.spoiled("no answer"));
        assertThat(agent.chips(batch.id())).extracting(Encoding.Chip::state).containsExactly("destroyed", "spoiled");
        assertThat(agent.claim(1)).isEmpty();
    }

    @Test
    void aChipThatTurnsUpFinishedAfterItsDestructionIsDisputedUntilAPersonHasLooked() {
        UUID batch = works.signHolders(Works.holder("Specimen")).id();
        Fates fates = office.service.part(Fates.class);
        UUID chip = agent.begin(agent.claim(1).getFirst(), "one").id();
        agent.report(chip, Encoding.Outcome.inDoubt("pulled out"));
        assertThat(warnings()).containsExactly("chips-to-destroy");
        office.requester.encoding().recordDestroyed(chip);
        assertThat(agent.report(chip, Encoding.Outcome.spoiled("late")).disputed())
                .isFalse();
        assertThat(agent.outstanding()).isEmpty();

        refusal(409, "on record as destroyed", () -> agent.report(chip, Encoding.Outcome.encoded()));

        assertThat(agent.outstanding()).singleElement().matches(Encoding.Chip::disputed);
        assertThat(warnings()).containsExactly("chips-disputed");
        assertThat(fates.isDisputed(batch)).isTrue();
        office.requester.encoding().recordDestroyed(chip);
        assertThat(warnings()).isEmpty();
        assertThat(fates.isDisputed(batch)).isFalse();
    }

    @Test
    void aDocumentWithADisputedChipGetsNoOtherChip() {
        Batches.Batch batch = works.signHolders(Works.holder("Specimen"));
        Encoding.Lease lease = agent.claim(1).getFirst();
        Remakes.Request remake = Remakes.Request.of(lease.documentNumber());
        UUID chip = agent.begin(lease, "one").id();
        Runnable turnsUp =
                () -> refusal(409, "on record as destroyed", () -> agent.report(chip, Encoding.Outcome.encoded()));
        agent.report(chip, Encoding.Outcome.inDoubt("no result"));
        office.requester.encoding().recordDestroyed(chip);

        turnsUp.run();
        refusal(409, "Find that chip", () -> agent.remakes().remake(remake));
        office.requester.encoding().recordDestroyed(chip);
        agent.remakes().remake(remake);
        Encoding.Lease again = agent.claim(1).getFirst();

        turnsUp.run();
        refusal(409, "Write nothing", () -> agent.begin(again, "two"));
        expireLeases(batch);
        assertThat(agent.claim(1)).isEmpty();

        office.requester.encoding().recordDestroyed(chip);
        assertThat(agent.begin(agent.claim(1).getFirst(), "two").state()).isEqualTo("writing");
    }

    @Test
    void aLateResultEndsADoubt() {
        Batches.Batch batch = works.signHolders(Works.holder("Specimen"));
        UUID chip = agent.begin(agent.claim(1).getFirst(), "one").id();
        agent.report(chip, Encoding.Outcome.inDoubt("no result"));

        assertThat(agent.report(chip, Encoding.Outcome.unverified().withSerial("04A1"))
                        .serial())
                .isEqualTo("04A1");
        assertThat(agent.progress(batch.id()).unverified()).isOne();
        refusal(409, "on record as unverified", () -> agent.report(chip, Encoding.Outcome.inDoubt("no result")));
        refusal(422, "state", () -> agent.report(chip, new Encoding.Outcome("destroyed", null, null)));
    }

    @Test
    void aReleasedDocumentIsOfferedAtOnceAndARefusedOneHoldsUpNoOther() {
        Batches.Batch batch = works.signHolders(Works.holder("Specimen"), Works.holder("Specimen"));
        Encoding.Lease first = agent.claim(1).getFirst();
        agent.release(first);
        refusal(409, "Write nothing", () -> agent.begin(first, "one"));

        Encoding.Lease again = agent.claim(1).getFirst();
        agent.release(first);
        agent.refuse(again, "too large");

        assertThat(again.document()).isEqualTo(first.document());
        assertThat(agent.claim(2))
                .extracting(Encoding.Lease::document)
                .hasSize(1)
                .doesNotContain(first.document());
        assertThat(office.requester.governance().warnings())
                .anyMatch(warning -> warning.message().contains(batch.id() + " that an agent would not write: 1"));
    }

    @Test
    void anAgentIsKnownThroughARestartWhichPutsItsOpenChipsInDoubt() {
        works.signHolders(Works.holder("Specimen"), Works.holder("Specimen"), Works.holder("Specimen"));
        UUID journal = UUID.randomUUID();
        Agents.Enrolled enrolled = agent.agents().enrol(journal, "press", ENCODERS);
        List<Encoding.Lease> leases = agent.claim(3, enrolled.id(), "generic");
        agent.report(agent.begin(leases.get(0), "one").id(), Encoding.Outcome.encoded());
        agent.begin(leases.get(1), "one", "04B2");
        refusal(409, "Write nothing", () -> agent.begin(leases.get(1), "one", "another chip"));

        Encoding restarted = office.anonymous.as(works.newToken("agent")).encoding();
        assertThat(restarted.agents().enrol(journal, "press", ENCODERS)).isEqualTo(enrolled);

        assertThat(agent.outstanding())
                .extracting(Encoding.Chip::state, Encoding.Chip::agent, Encoding.Chip::serial)
                .containsExactly(tuple("in-doubt", "press", "04B2"));
        assertThat(restarted.claim(3, enrolled.id(), "another-profile")).isEmpty();
        assertThat(restarted.claim(3))
                .extracting(Encoding.Lease::document)
                .containsExactly(leases.get(2).document());
        Agents.Agent known = agent.agents().list().getFirst();
        assertThat(known.chips())
                .isEqualTo(new Agents.Counts(0, 1, 0, 0, 1))
                .isEqualTo(known.encoders().getFirst().chips());
    }

    @Test
    void aSilentAgentIsWarnedOfUntilItIsHeardOrRetired() {
        UUID id = agent.agents().enrol(UUID.randomUUID(), null, ENCODERS).id();
        refusal(
                409,
                "Stop it where it runs",
                () -> office.requester.encoding().agents().retire(id));
        silence(id);
        assertThat(warnings()).containsExactly("agent-silent");
        assertThat(agent.agents().list().getFirst().state()).isEqualTo("silent");

        agent.agents().tell(id, new Agents.Status(List.of(), Map.of("one", "jammed"), false));
        assertThat(warnings()).containsExactly("encoder-stopped");

        silence(id);
        office.requester.encoding().agents().retire(id);
        assertThat(warnings()).isEmpty();
        Encoding stranger = office.facility().client().encoding();
        assertThat(stranger.agents().list()).isEmpty();
        refusal(404, "no agent", () -> stranger.claim(1, id, null));
        refusal(404, "no agent", () -> stranger.agents().tell(id, new Agents.Status(List.of(), Map.of(), true)));
    }

    @Test
    void aChipInHandGetsAnotherTermEachTimeItsAgentIsHeard() {
        works.signHolders(Works.holder("Specimen"));
        UUID id = agent.agents().enrol(UUID.randomUUID(), null, ENCODERS).id();
        UUID chip = agent.begin(agent.claim(1, id, null).getFirst(), "one").id();
        office.sql()
                .sql("update chips set due_by = now() + interval '2 minutes' where id = ?")
                .param(chip)
                .update();

        agent.agents().tell(id, new Agents.Status(List.of(chip), Map.of(), false));

        assertThat(office.sql()
                        .sql("select due_by > now() + interval '2 minutes' from chips where id = ?")
                        .param(chip)
                        .query(Boolean.class)
                        .single())
                .isTrue();
        agent.agents().tell(id, new Agents.Status(List.of(), Map.of(), true));
    }

    /** The kinds of those that name this test's facility. */
    private List<String> warnings() {
        return office.requester.governance().warnings().stream()
                .filter(warning -> warning.message().contains(" " + works.name + " "))
                .map(Governance.Warning::kind)
                .filter(kind -> kind.matches("(chips|agent|encoder)-.*"))
                .toList();
    }

    private void silence(UUID id) {
        office.sql()
                .sql("update agents set heard_at = now() - interval '3 minutes' where id = ?")
                .param(id)
                .update();
    }

    /** Leases go by the database's time, which a test cannot move. */
    private void expireLeases(Batches.Batch batch) {
        office.sql()
                .sql("update encodings set leased_until = now() where batch_id = ?")
                .param(batch.id())
                .update();
    }
}
