package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.refusal;

import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.chancery.client.Batches;
import org.chancery.client.Ceremonies;
import org.chancery.client.Csca;
import org.chancery.client.Signer;
import org.junit.jupiter.api.Test;

class RevocationTest {

    @Test
    void aRevocationIsPreviewedStopsTheSignerAndReachesTheCrlWithinTheSpacing() {
        try (Office office = Office.utopia()) {
            Csca csca = office.requester.csca();
            Works works = office.facility();
            Signer.DocumentSigner signer = works.certifiedSigner("ECDSA-P256", 100);
            Border.Passport passport = works.passport();
            Batches.Batch batch = works.submit(Works.hashed(7));
            works.results(batch, false);
            csca.issueCrl("classical");

            assertThat(office.requester.signer().impact(signer.fingerprint()).batches())
                    .containsExactly(new Signer.Share(batch.id(), 7, 7), new Signer.Share(null, 1, 1));
            assertThat(office.requester
                            .signer()
                            .impact(csca.keys().getFirst().root().fingerprint())
                            .documents())
                    .isEqualTo(8);
            works.revoke(signer, /* overrideSpacing= */ false);

            refusal(409, "no active Document Signer", () -> works.sign(Works.hashed()));
            refusal(409, "was revoked", () -> works.revoke(signer, false));
            office.pass(Duration.ofHours(47));
            assertThat(csca.crls()).hasSize(1);
            assertThat(office.warnings()).contains("crl-due", "quota-low");
            office.pass(Duration.ofHours(1));
            assertThat(Border.of(office.requester)
                            .check(passport, office.clock.instant())
                            .reasons())
                    .singleElement()
                    .asString()
                    .containsIgnoringCase("revoked");

            Ceremonies.Ceremony overriding =
                    works.revoke(works.certifiedSigner("ECDSA-P256", 1), /* overrideSpacing= */ true);
            assertThat(overriding.summary()).contains("EVEN WITHIN 48 HOURS");
            assertThat(csca.crls()).extracting(Csca.Crl::entries).containsExactly(0, 1, 2);
            assertThat(office.count("audit_records where action = 'crl.issued-early'"))
                    .isOne();

            office.clock.advance(Duration.ofMinutes(-5));
            refusal(409, "The clock says", () -> csca.requestIssuance(List.of(), List.of("classical"), true));
        }
    }

    @Test
    void aRevokedRootTakesTheLinkToItAndLeavesItsPredecessorAlone() {
        try (Office office = Office.utopia()) {
            Csca csca = office.requester.csca();
            Border.Passport classical = office.facilitySigningWith("ECDSA-P256").passport();
            UUID next = office.approve(csca.requestKey(Office.key("ML-DSA-44"))).result();
            csca.confirmBackup(next, "in the safe");
            csca.recordNotice(next, "by note verbale");
            refusal(409, "Revoke its root first", () -> csca.abandon(next, "on my own"));

            office.approve(csca.requestRevocation(csca.keys().getLast().root().id(), "stolen before its time", false));

            assertThat(csca.keys().getLast().link().revokedAt()).isNotNull();
            assertThat(csca.keys().getFirst().root().revokedAt()).isNull();
            assertThat(office.count("store_certificates where origin = 'own' and anchor is not null"))
                    .isOne();
            assertThat(Border.of(office.requester)
                            .check(classical, office.clock.instant())
                            .reasons())
                    .isEmpty();
            assertThat(csca.abandon(next, "revoked").state()).isEqualTo("retired");
        }
    }

    @Test
    void aRevokedRootVoidsItsSuccessorOnTheOtherLineAndTheStateStartsOver() {
        try (Office office = Office.utopia()) {
            Csca csca = office.requester.csca();
            office.approve(csca.requestKey(Office.key("ML-DSA-44").activeAtOnce()));
            Works works = office.facilitySigningWith("ML-DSA-44");
            Border.Passport old = works.passport();

            Ceremonies.Ceremony revocation = office.approve(
                    csca.requestRevocation(csca.keys().getFirst().root().id(), "stolen", false));

            assertThat(revocation.summary()).contains("generation 1 of the post-quantum line");
            assertThat(csca.certificates()).allMatch(certificate -> certificate.revokedAt() != null);
            assertThat(Border.of(office.requester)
                            .check(old, office.clock.instant())
                            .valid())
                    .isFalse();
            refusal(409, "no active Document Signer", () -> works.sign(Works.hashed()));
            refusal(409, "is revoked", () -> works.certifiedSigner("ML-DSA-44", 1));

            office.approve(csca.requestKey(Office.key("ML-DSA-65").activeAtOnce()));
            assertThat(csca.keys().getLast().link()).isNull();
            works.certifiedSigner("ML-DSA-44", 1);
            office.pass(Duration.ofDays(2));
            Border border = Border.of(office.requester);
            assertThat(border.check(works.passport(), office.clock.instant()).reasons())
                    .isEmpty();
            assertThat(border.check(old, office.clock.instant()).valid()).isFalse();
        }
    }
}
