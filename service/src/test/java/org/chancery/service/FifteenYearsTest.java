package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.security.GeneralSecurityException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509CRL;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.chancery.client.Csca;
import org.chancery.client.Signer;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.trust.Authentication;
import org.chancery.icao.trust.Outcome;
import org.chancery.icao.x509.Certificate;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * A state's life on the injected clock, in steps of ten days. It rolls its RSA key over in year 4, moves to ML-DSA in year
 * 8, and rolls that over in year 12.
 */
@Tag("slow")
class FifteenYearsTest {
    private static final Duration STEP = Duration.ofDays(10);
    private static final int STEPS_A_YEAR = 37;

    private final List<Issued> issued = new ArrayList<>();
    private final Set<UUID> revoked = new HashSet<>();
    private Office office;
    private Csca csca;
    private Works works;

    private record Issued(Border.Passport passport, String line, Certificate signer, Instant at) {}

    @Test
    void everyDocumentVerifiesOrFailsAsItShouldAtEveryLaterDate() throws GeneralSecurityException {
        try (Office running = Office.blank(Tokens.folder())) {
            office = running;
            office.initialize(
                    Office.setup(List.of(Office.CLASSICAL, Office.POST_QUANTUM), Office.key("RSA-PKCS1-2048")));
            csca = office.requester.csca();
            csca.issueCrl("classical");
            works = office.facility();
            works.rotate("ECDSA-P256", 1000, 40, 1800);

            live(4);
            rollOver(new Csca.NewKey(
                    "RSA-PKCS1-3072", Office.CLASSICAL, null, "CSCA of Utopia", null, null, null, null));
            works.standingApproval(40, 1800);
            live(2);
            revokeTheSignerOf(issued.get(5));
            live(2);
            rollOver(Office.key("ML-DSA-65"));
            csca.issueCrl("post-quantum");
            // A token lasts ten years at most.
            works = new Works(office, works.name);
            works.rotate("ML-DSA-44", 1000, 40, 1800);
            works.setMode("post-quantum", "P", null);
            office.requester
                    .signer()
                    .stopRotation(
                            office.requester.signer().rotations().getFirst().id());
            live(2);
            revokeTheSignerOf(issued.getLast());
            live(2);
            rollOver(Office.key("ML-DSA-87"));
            works.standingApproval(40, 1800);
            live(3);

            assertThat(Duration.between(issued.getFirst().at(), office.clock.instant()))
                    .isGreaterThan(Duration.ofDays(15 * 365));
            assertThat(csca.keys())
                    .extracting(Csca.Key::state)
                    .containsExactly("retired", "active", "retired", "active");
            assertThat(Certificate.read(csca.keys().get(1).link().encoded()).extension(IcaoIdentifiers.NAME_CHANGE))
                    .isPresent();
            signersRotatedQuarterly();
            everyCrlCameOnTime();
            aClassicalVerifierStillChecksRevocation();
            office.approve(office.requester.governance().requestDestruction(null));
            assertThat(office.count("vault_keys where state = 'destroyed'")).isGreaterThan(60);
            assertThat(office.requester.audit().verify(List.of()).intact()).isTrue();
        }
    }

    /** The line must be able to sign at every step. Each year's first and middle documents are kept, and all are checked. */
    private void live(int years) {
        for (int step = 0; step < years * STEPS_A_YEAR; step++) {
            Border.Passport passport = works.passport();
            if (step % STEPS_A_YEAR % 19 == 0) {
                Signer.DocumentSigner signer =
                        office.requester.signer().get(passport.signed().signer());
                issued.add(new Issued(
                        passport, signer.line(), Certificate.read(signer.certificate()), office.clock.instant()));
                checkAll();
            }
            office.pass(STEP);
        }
    }

    private void checkAll() {
        Border border = Border.of(office.requester);
        Instant now = office.clock.instant();
        for (Issued document : issued) {
            Authentication result = border.check(document.passport(), now);
            boolean expired = now.isAfter(document.signer().validity().notAfter());
            boolean isRevoked = revoked.contains(document.passport().signed().signer());
            String reasons = result.reasons().toString().toLowerCase(Locale.ROOT);

            assertThat(result.valid())
                    .as("of %s at %s: %s", document.at(), now, reasons)
                    .isEqualTo(!expired && !isRevoked);
            assertThat(reasons.contains("revoked")).as(reasons).isEqualTo(isRevoked);
            assertThat(result.steps())
                    .as("of %s at %s", document.at(), now)
                    .noneMatch(step -> step.outcome() == Outcome.REVOCATION_UNDETERMINED);
            // Never within the document's own ten years.
            assertThat(expired
                            && now.isBefore(document.at()
                                    .atOffset(ZoneOffset.UTC)
                                    .plusYears(10)
                                    .toInstant()))
                    .isFalse();
        }
    }

    private void rollOver(Csca.NewKey key) {
        UUID id = office.approve(csca.requestKey(key)).result();
        csca.confirmBackup(id, "in the safe");
        csca.recordNotice(id, "by note verbale");
        for (int step = 0; step < 9; step++) {
            office.pass(STEP);
        }
        office.approve(csca.requestActivation(id, false));
    }

    private void revokeTheSignerOf(Issued document) {
        UUID signer = document.passport().signed().signer();
        works.revoke(office.requester.signer().get(signer), /* overrideSpacing= */ false);
        revoked.add(signer);
        office.pass(Duration.ofDays(2));
        checkAll();
    }

    private void signersRotatedQuarterly() {
        List<Signer.DocumentSigner> signers = office.requester.signer().list();
        assertThat(signers)
                .hasSizeBetween(62, 68)
                .allSatisfy(signer -> assertThat(Duration.between(signer.signsFrom(), signer.signsUntil()))
                        .hasDays(90));
    }

    private void everyCrlCameOnTime() {
        csca.crls().stream().collect(Collectors.groupingBy(Csca.Crl::line)).forEach((_, crls) -> {
            for (int index = 1; index < crls.size(); index++) {
                assertThat(crls.get(index).number()).isEqualTo(index + 1);
                assertThat(Duration.between(
                                crls.get(index - 1).thisUpdate(),
                                crls.get(index).thisUpdate()))
                        .isBetween(Duration.ofDays(2), Duration.ofDays(90));
            }
            assertThat(office.clock.instant())
                    .isBetween(crls.getLast().thisUpdate(), crls.getLast().nextUpdate());
        });
    }

    /** With the JDK's own X.509 code and RSA alone, from the URL that has not changed. */
    private void aClassicalVerifierStillChecksRevocation() throws GeneralSecurityException {
        CertificateFactory x509 = CertificateFactory.getInstance("X.509");
        var crl = (X509CRL) x509.generateCRL(new ByteArrayInputStream(
                office.http(null).get("/published/crls/classical.crl").body()));
        var anchor = (X509Certificate) x509.generateCertificate(
                new ByteArrayInputStream(csca.keys().get(1).root().encoded()));

        crl.verify(anchor.getPublicKey());

        assertThat(crl.getSigAlgName()).endsWith("withRSA");
        assertThat(crl.getNextUpdate().toInstant()).isAfter(office.clock.instant());
        assertThat(issued.stream().filter(document -> document.line().equals("classical")))
                .hasSize(16)
                .allSatisfy(document -> {
                    assertThat(document.signer().distributionPoints())
                            .isEqualTo(Office.crlUrls().classical());
                    assertThat(crl.getRevokedCertificate(document.signer().serial()) != null)
                            .isEqualTo(revoked.contains(
                                    document.passport().signed().signer()));
                });
    }
}
