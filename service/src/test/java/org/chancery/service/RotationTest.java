package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.refusal;

import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.chancery.client.Batches;
import org.chancery.client.Encoding;
import org.chancery.client.Signer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RotationTest {
    private final Office office = Office.shared();

    @Test
    void aBatchThatCrossesTheLimitChangesKeyInTheMiddleAndNeverWaits() {
        Works works = office.facility();
        works.rotate("ML-DSA-44", 300, 20, 30);

        Batches.Batch batch = works.submit(Works.hashed(1000));
        List<Batches.Result> results = works.results(batch, false);

        assertThat(results).hasSize(1000);
        assertThat(results.stream()
                        .collect(Collectors.groupingBy(
                                result -> result.document().signer(), Collectors.counting()))
                        .values())
                .containsExactlyInAnyOrder(300L, 300L, 300L, 100L);
    }

    @Test
    void aSuccessorIsCertifiedWhenHalfTheCountIsUsed() {
        Works works = office.facility();
        works.rotate("ECDSA-P256", 10, 20, 30);
        Works.hashed(5).forEach(works::sign);
        office.pass(Duration.ZERO);
        assertThat(works.signers()).hasSize(1);

        works.sign(Works.hashed());
        office.pass(Duration.ZERO);

        assertThat(works.signers())
                .extracting(Signer.DocumentSigner::state, Signer.DocumentSigner::used)
                .containsExactly(tuple("active", 6L), tuple("active", 0L));
    }

    @Test
    void aStandingApprovalIsBoundedBySignerProfileAndCount() {
        Works works = office.facility();
        UUID standing = works.rotate("ECDSA-P256", 1, 2, 30);
        Works other = office.facility();
        office.approve(office.requester.signer().requestRotation(other.specification("ECDSA-P256", 1), 0));
        UUID byHand = works.newSigner("ECDSA-P256", 1).id();
        invalid("request", "a rotation made", () -> office.requester.csca().requestStandingApproval(byHand, 1, 1));

        Works.hashed(2).forEach(works::sign);

        refusal(409, "no active Document Signer", () -> works.sign(Works.hashed()));
        assertThat(other.signers()).extracting(Signer.DocumentSigner::state).containsExactly("requested");
        assertThat(works.signers())
                .extracting(Signer.DocumentSigner::state)
                .containsExactly("spent", "requested", "spent", "requested");
        assertThat(office.requester.governance().warnings())
                .anyMatch(warning -> warning.message().contains(standing + " has certified 2 of 2"));
    }

    @Test
    void aStandingApprovalEndsWithItsDateOrItsWithdrawal() {
        try (Office own = Office.utopia()) {
            Works dated = own.facility();
            dated.rotate("ECDSA-P256", 100, 9, 10);
            Works withdrawn = own.facility();
            own.requester.csca().withdrawStandingApproval(withdrawn.rotate("ECDSA-P256", 100, 9, 365));

            own.pass(Duration.ofDays(77));

            for (Works works : List.of(dated, withdrawn)) {
                assertThat(works.signers())
                        .extracting(Signer.DocumentSigner::state)
                        .containsExactly("active", "requested");
            }
            assertThat(own.warnings()).contains("stock-low", "standing-approval-ends");
        }
    }

    @Tag("slow")
    @Test
    void onePersonSuspendsAtOnceAndTwoResume() {
        Works works = office.facility();
        UUID signer = works.certifiedSigner("ML-DSA-44", 100_000).id();
        Batches.Batch unwritten = works.signHolders(Works.holder("Specimen"), Works.holder("Specimen"));
        Encoding.Lease leased = works.client().encoding().claim(1).getFirst();
        Batches.Batch batch = works.submit(Works.hashed(3000));

        office.requester.signer().suspend(signer, "the facility's door stood open");

        long stored = office.count("security_objects where signer_id = '" + signer + "'");
        refusal(409, "no active Document Signer", () -> works.sign(Works.hashed()));
        refusal(409, "Write nothing", () -> works.client().encoding().begin(leased, "one"));
        assertThat(works.client().encoding().claim(1)).isEmpty();
        assertThat(works.client().encoding().progress(unwritten.id()).halted()).isEqualTo(2);
        Expect.eventually(() -> works.client().batches().get(batch.id()).state().equals("waiting"));
        assertThat(office.count("security_objects where signer_id = '" + signer + "'"))
                .isEqualTo(stored);

        office.approve(office.requester.signer().requestResumption(signer, "it was the cleaner"));
        Expect.eventually(() -> works.client().batches().get(batch.id()).signed() == 3000);
        assertThat(works.client().encoding().claim(1)).hasSize(1);
    }
}
