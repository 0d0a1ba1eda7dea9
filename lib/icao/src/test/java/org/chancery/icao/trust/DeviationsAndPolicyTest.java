package org.chancery.icao.trust;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.chancery.icao.Edits;
import org.chancery.icao.Utopia;
import org.chancery.icao.Utopia.Party;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.deviation.AffectedDocuments;
import org.chancery.icao.deviation.Description;
import org.chancery.icao.deviation.Deviation;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.deviation.DeviationType;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.x509.Crl;
import org.junit.jupiter.api.Test;

class DeviationsAndPolicyTest {
    private static final Party CSCA = Utopia.CLASSICAL;
    private static final Party DS = Utopia.CLASSICAL_DS;
    private static final Party LIST_SIGNER = CSCA.deviationListSigner("ECDSA-P256");
    private static final Anchors ANCHORS = Anchors.of(List.of(CSCA.certificate(), Utopia.POST_QUANTUM.certificate()));
    private static final List<Description> CHIP = List.of(Description.of(DeviationType.CHIP, null, null));

    @Test
    void aDeviationByDateIsCertainOnlyWhereDg12GivesTheDate() {
        var january = new AffectedDocuments(
                Optional.empty(), Optional.empty(), Optional.of(Utopia.months(1)), Optional.empty());
        DeviationList list = LIST_SIGNER.deviationList(CSCA, List.of(new Deviation(january, CHIP)));

        assertThat(deviations(DS.passport(), list)).containsExactly("a known deviation may apply: the chip is faulty");
        assertThat(deviations(issuedOn("5F26083230323730313035"), list))
                .containsExactly("known deviation: the chip is faulty");
        assertThat(deviations(issuedOn("5F260420270105"), list)).containsExactly("known deviation: the chip is faulty");
        assertThat(deviations(issuedOn("5F260420270305"), list))
                .singleElement()
                .asString()
                .contains("does not cover");
    }

    @Test
    void aListCountsOnlyUnderATrustedAndUnrevokedSigner() {
        Party stranger = Utopia.csca("CSCA Utopia", "ECDSA-P256");
        List<Deviation> all = List.of(new Deviation(AffectedDocuments.signedBy(DS.certificate()), CHIP));

        assertThat(deviations(
                        DS.passport(),
                        stranger.deviationListSigner("ECDSA-P256").deviationList(stranger, all)))
                .singleElement()
                .asString()
                .contains("does not chain to a trusted CSCA");
        assertThat(deviations(DS.passport(), LIST_SIGNER.deviationList(CSCA, all), CSCA.crl(LIST_SIGNER.certificate())))
                .singleElement()
                .asString()
                .contains("was revoked");
    }

    @Test
    void aDatedPolicyBindsOneCountryFromItsFirstSecond() {
        var verifier = new PassiveAuthentication(ANCHORS, List.of(CSCA.crl()));
        var policy = new Policy(false, Map.of("UT", LocalDate.ofInstant(Utopia.NOW, ZoneOffset.UTC)));

        assertThat(verifier.check(DS.passport(), Utopia.NOW.minusSeconds(1), policy)
                        .result())
                .isEqualTo(Result.VALID);
        assertThat(verifier.check(DS.passport(), Utopia.NOW, policy).result()).isEqualTo(Result.INVALID);
        assertThat(verifier.check(Utopia.POST_QUANTUM_DS.passport(), Utopia.NOW, policy)
                        .valid())
                .isTrue();
        assertThat(verifier.check(DS.passport(), Utopia.NOW, new Policy(false, Map.of("SE", LocalDate.EPOCH)))
                        .valid())
                .isTrue();
    }

    @Test
    void whatCannotBeJudgedIsNotCalledForgedUnderAnyPolicy() {
        var nobody = new PassiveAuthentication(Anchors.of(List.of()), List.of());
        byte[] sod = DS.passport().get(ElementaryFile.SOD);
        // The last byte of the SignerInfo's signature algorithm.
        byte[] unknown = Edits.edit(sod, oid -> Edits.flipped(oid, oid.length - 1, 0x70), 0, 1, 0, 4, 0, 4, 0);

        assertThat(nobody.check(Utopia.POST_QUANTUM_DS.passport(), Utopia.NOW, Policy.POST_QUANTUM)
                        .result())
                .isEqualTo(Result.ISSUER_UNKNOWN);
        assertThat(new PassiveAuthentication(ANCHORS, List.of())
                        .check(DS.passport().with(ElementaryFile.SOD, unknown), Utopia.NOW, Policy.ANY_ALGORITHM)
                        .result())
                .isEqualTo(Result.ALGORITHM_UNSUPPORTED);
    }

    private static DocumentFiles issuedOn(String field) {
        return DS.issue(
                Utopia.files("PPUTO").with(ElementaryFile.DG12, Der.tagged(0x6C, Edits.hex("5C025F26" + field))));
    }

    private static List<String> deviations(DocumentFiles passport, DeviationList list, Crl... crls) {
        return new PassiveAuthentication(ANCHORS, Holdings.of(List.of(crls), List.of(), List.of(list)))
                .check(passport, Utopia.NOW, Policy.ANY_ALGORITHM).steps().stream()
                        .filter(step -> step.check() == Check.DEVIATIONS)
                        .map(Step::detail)
                        .toList();
    }
}
