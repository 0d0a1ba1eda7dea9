package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.refusal;

import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.chancery.client.Batches;
import org.chancery.client.Documents;
import org.chancery.client.Signer;
import org.chancery.icao.trust.Authentication;
import org.chancery.icao.trust.Policy;
import org.junit.jupiter.api.Test;

class ModeTest {
    private final Office office = Office.shared();

    @Test
    void aNewSignerChangesNothingUntilOfficersSetAModeAndThenEachRoadIsOpen() {
        Works works = office.facilitySigningWith("ECDSA-P256");
        UUID classical = works.signers().getFirst().id();
        UUID postQuantum = works.certifiedSigner("ML-DSA-44", 10).id();
        Documents.Hashed early = Works.hashed();
        byte[] sod = works.sign(early).sod();
        assertThat(works.passport().signed().mode()).isEqualTo("classical");

        for (String mode : List.of("hybrid-2", "hybrid-1", "post-quantum", "classical")) {
            works.setMode(mode, null, null);
            Border.Passport passport = works.passport();
            Documents.Signed signed = passport.signed();

            assertThat(signed.mode()).isEqualTo(mode);
            assertThat(signed.signer()).isEqualTo(mode.equals("post-quantum") ? postQuantum : classical);
            assertThat(signed.secondSigner()).isEqualTo(mode.startsWith("hybrid") ? postQuantum : null);
            assertThat(signed.sod2() != null).isEqualTo(mode.equals("hybrid-2"));
            assertThat(check(passport, Policy.ANY_ALGORITHM).reasons()).isEmpty();
            assertThat(check(passport, Policy.POST_QUANTUM).valid()).isEqualTo(!mode.equals("classical"));
            assertThat(works.sign(early).sod()).isEqualTo(sod);
        }
        assertThat(works.signers()).extracting(Signer.DocumentSigner::used).containsExactly(5L, 3L);
    }

    @Test
    void aModeHoldsForItsTypeOfDocumentAndFromItsDay() {
        Works works = office.facilitySigningWith("ECDSA-P256");
        works.certifiedSigner("ML-DSA-44", 10);
        works.setMode("hybrid-2", "PD", null);
        works.setMode("post-quantum", "P", today().plusDays(2));
        Documents.Hashed ordinary = Works.hashed();
        Documents.Hashed any = Works.hashed();
        var diplomatic = new Documents.Hashed(any.documentNumber(), "PD", null, any.digest(), any.hashes());

        assertThat(works.results(works.submit(List.of(ordinary, diplomatic)), false))
                .extracting(result -> result.document().mode())
                .containsExactly("classical", "hybrid-2");
        assertThat(office.requester.signer().modes())
                .filteredOn(rule -> works.name.equals(rule.facility()))
                .extracting(Signer.ModeRule::standing)
                .containsExactly("experimental", "standard");
    }

    @Test
    void theTwoKeysOfAHybridCountAndChangeOnTheirOwn() {
        Works works = office.facility();
        UUID classical = works.certifiedSigner("ECDSA-P256", 100).id();
        Signer.DocumentSigner small = works.certifiedSigner("ML-DSA-44", 3);
        UUID next = works.certifiedSigner("ML-DSA-44", 2).id();
        works.setMode("hybrid-1", null, null);

        Batches.Batch batch = works.submit(Works.hashed(6));
        List<Documents.Signed> signed = works.results(batch, false).stream()
                .map(Batches.Result::document)
                .toList();

        assertThat(signed).extracting(Documents.Signed::signer).containsOnly(classical);
        assertThat(signed)
                .extracting(Documents.Signed::secondSigner)
                .containsExactly(small.id(), small.id(), small.id(), next, next);
        assertThat(works.client().batches().get(batch.id()).waitingFor()).contains("that is post-quantum");
        assertThat(works.signers()).extracting(Signer.DocumentSigner::used).containsExactly(5L, 3L, 2L);
        assertThat(office.requester.signer().impact(small.fingerprint()).documents())
                .isEqualTo(3);

        works.certifiedSigner("ML-DSA-44", 100);
        Expect.eventually(() -> works.client().batches().get(batch.id()).signed() == 6);
    }

    @Test
    void noChipIsBegunWithTheSecondSignatureOfASuspendedSigner() {
        Works works = office.facilitySigningWith("ECDSA-P256");
        UUID postQuantum = works.certifiedSigner("ML-DSA-44", 10).id();
        works.setMode("hybrid-2", null, null);
        works.signHolders(Works.holder("Specimen"), Works.holder("Sample"));

        assertThat(works.client().encoding().claim(1).getFirst().files()).containsKeys("EF.SOD.bin", "EF.SOD2.bin");
        office.requester.signer().suspend(postQuantum, "a test");

        assertThat(works.client().encoding().claim(1)).isEmpty();
        refusal(409, "that is post-quantum", () -> works.sign(Works.hashed()));
        refusal(409, "that is post-quantum", () -> works.submit(Works.hashed(1)));
    }

    @Test
    void aModeThatWouldStopTheLineIsRefusedForTodayAndWarnedOfForLater() {
        Works works = office.facilitySigningWith("ECDSA-P256");

        refusal(409, "would stop " + works.name, () -> works.setMode("hybrid-2", "PP", null));
        invalid("from", "must be today", () -> works.setMode("hybrid-2", null, today().minusDays(1)));
        invalid("documentType", "passport's code", () -> works.setMode("hybrid-2", "passport", null));
        invalid("mode", "hybrid-1", () -> works.setMode("hybrid-3", null, null));
        works.setMode("hybrid-2", "PP", today().plusDays(20));

        assertThat(office.requester.governance().warnings())
                .filteredOn(warning -> warning.message().startsWith(works.name + " "))
                .singleElement()
                .satisfies(warning -> assertThat(warning.message())
                        .contains(
                                "no post-quantum Document Signer",
                                today().plusDays(20).toString()));
    }

    private Authentication check(Border.Passport passport, Policy policy) {
        return Border.of(office.requester).check(passport, office.clock.instant(), policy);
    }

    private LocalDate today() {
        return LocalDate.now(office.clock);
    }
}
