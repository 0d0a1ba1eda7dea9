package org.chancery.icao.trust;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.icao.Utopia.CLASSICAL;
import static org.chancery.icao.Utopia.CLASSICAL_DS;
import static org.chancery.icao.Utopia.NOW;
import static org.chancery.icao.Utopia.POST_QUANTUM;
import static org.chancery.icao.Utopia.POST_QUANTUM_DS;
import static org.chancery.icao.trust.Outcome.FAILED;
import static org.chancery.icao.trust.Outcome.PASSED;
import static org.chancery.icao.trust.Outcome.REVOCATION_UNDETERMINED;

import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bouncycastle.asn1.x509.Extension;
import org.chancery.icao.Edits;
import org.chancery.icao.Utopia;
import org.chancery.icao.Utopia.Party;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.Csca;
import org.chancery.icao.signing.NameParts;
import org.chancery.icao.signing.Terms;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.Interval;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Test;

class RevocationsTest {
    private static final Party SUCCESSOR = Utopia.csca("Utopia Passport Authority", "ECDSA-P384");
    private static final Party NEIGHBOUR =
            Utopia.csca(new NameParts("DE", null, "CSCA"), new Contact("pki.example", "D"), "ECDSA-P256");
    private static final Anchors ANCHORS = Anchors.of(Stream.of(CLASSICAL, SUCCESSOR, POST_QUANTUM, NEIGHBOUR)
            .map(Party::certificate)
            .toList());
    private static final Instant LATER = NOW.plus(Duration.ofDays(200));

    private static Outcome outcome(Party signer, Instant at, Crl... crls) {
        return outcome(ANCHORS, signer, at, crls);
    }

    private static Outcome outcome(Anchors anchors, Party signer, Instant at, Crl... crls) {
        Authentication result =
                new PassiveAuthentication(anchors, List.of(crls)).check(signer.passport(), at, Policy.ANY_ALGORITHM);
        Step step = result.steps().getLast();
        assertThat(step.check()).isEqualTo(Check.REVOCATION);
        assertThat(result.valid()).isEqualTo(step.outcome() != FAILED);
        return step.outcome();
    }

    @Test
    void onlyACurrentVerifiedAndFullCrlClears() {
        Crl crl = CLASSICAL.crl();
        Crl strangers = Utopia.csca("CSCA Utopia", "ECDSA-P256").crl(CLASSICAL_DS.certificate());
        byte[] delta = Edits.with(crl.encoded(), Extension.deltaCRLIndicator, true, Der.integer(0));

        assertThat(outcome(CLASSICAL_DS, NOW, crl)).isEqualTo(PASSED);
        assertThat(List.of(
                        outcome(CLASSICAL_DS, NOW),
                        outcome(CLASSICAL_DS, LATER, crl),
                        outcome(CLASSICAL_DS, NOW, strangers),
                        outcome(CLASSICAL_DS, NOW, Crl.read(Edits.signedAgain(delta, CLASSICAL.key())))))
                .containsOnly(REVOCATION_UNDETERMINED);
    }

    @Test
    void aVerifiedCrlThatListsTheSerialRevokesEvenWhenStale() {
        Crl listing = CLASSICAL.crl(CLASSICAL_DS.certificate());

        assertThat(outcome(CLASSICAL_DS, NOW, CLASSICAL.crl(), listing)).isEqualTo(FAILED);
        assertThat(outcome(CLASSICAL_DS, LATER, listing)).isEqualTo(FAILED);
    }

    @Test
    void theNewestKeySpeaksForOlderOnesUnderAnyName() {
        assertThat(outcome(CLASSICAL_DS, NOW, SUCCESSOR.crl())).isEqualTo(PASSED);
        assertThat(outcome(CLASSICAL_DS, NOW, SUCCESSOR.crl(CLASSICAL_DS.certificate())))
                .isEqualTo(FAILED);
    }

    @Test
    void aCrlOfOneLineNeverClearsTheOtherButMayRevoke() {
        assertThat(outcome(POST_QUANTUM_DS, NOW, CLASSICAL.crl())).isEqualTo(REVOCATION_UNDETERMINED);
        assertThat(outcome(CLASSICAL_DS, NOW, POST_QUANTUM.crl())).isEqualTo(REVOCATION_UNDETERMINED);
        assertThat(outcome(POST_QUANTUM_DS, NOW, CLASSICAL.crl(), POST_QUANTUM.crl()))
                .isEqualTo(PASSED);
        assertThat(outcome(CLASSICAL_DS, NOW, POST_QUANTUM.crl(CLASSICAL_DS.certificate())))
                .isEqualTo(FAILED);
    }

    @Test
    void anotherStateNeitherClearsNorRevokesEvenInOurName() {
        Crl theirs = NEIGHBOUR.crl(CLASSICAL_DS.certificate());
        byte[] inOurName =
                Edits.replace(theirs.encoded(), CLASSICAL.subject().name().encoded(), 0, 2);

        assertThat(outcome(CLASSICAL_DS, NOW, theirs, Crl.read(Edits.signedAgain(inOurName, NEIGHBOUR.key()))))
                .isEqualTo(REVOCATION_UNDETERMINED);
    }

    @Test
    void aRevokedRootVoidsItsSigners() {
        assertThat(outcome(CLASSICAL_DS, NOW, CLASSICAL.crl(CLASSICAL.certificate())))
                .isEqualTo(FAILED);
    }

    @Test
    void aRevokedRootOrLinkVoidsItsKeyAndEachLaterOneButNoEarlierOne() {
        Certificate toSecond = CLASSICAL.link(SUCCESSOR);
        Certificate toThird = SUCCESSOR.link(POST_QUANTUM);
        Anchors anchors = Anchors.of(List.of(
                CLASSICAL.certificate(), SUCCESSOR.certificate(), POST_QUANTUM.certificate(), toSecond, toThird));
        List<Party> signers = List.of(CLASSICAL_DS, SUCCESSOR.documentSigner("ECDSA-P256"), POST_QUANTUM_DS);
        Map<Certificate, List<Boolean>> voided = Map.of(
                CLASSICAL.certificate(),
                List.of(true, true, true),
                toSecond,
                List.of(false, true, true),
                SUCCESSOR.certificate(),
                List.of(false, true, true),
                toThird,
                List.of(false, false, true),
                POST_QUANTUM.certificate(),
                List.of(false, false, true));

        voided.forEach((revoked, expected) -> assertThat(signers)
                .as("%s", revoked)
                .map(signer -> outcome(anchors, signer, NOW, POST_QUANTUM.crl(revoked)) == FAILED)
                .isEqualTo(expected));
    }

    @Test
    void aLinkBackToAnOlderKeyMakesItNoSuccessor() {
        var period = new Interval(NOW, LATER);
        Certificate younger = SUCCESSOR.sign(Csca.root(
                SUCCESSOR.subject(), SUCCESSOR.key().algorithm(), new Terms(period, period, Utopia.CRL_URLS)));
        Anchors anchors = Anchors.of(List.of(CLASSICAL.certificate(), younger, SUCCESSOR.link(CLASSICAL)));

        assertThat(outcome(anchors, CLASSICAL_DS, NOW, SUCCESSOR.crl(younger))).isEqualTo(PASSED);
    }

    @Test
    void withoutALinkOnlyAFormerNameLetsAnotherCscaRevokeARoot() {
        var entries = List.of(new Crl.Entry(CLASSICAL.certificate().serial(), NOW));
        Crl renamed = SUCCESSOR.sign(SUCCESSOR
                .csca()
                .crl(
                        BigInteger.ONE,
                        NOW,
                        LATER,
                        entries,
                        List.of(CLASSICAL.subject().name())));

        assertThat(outcome(CLASSICAL_DS, NOW, SUCCESSOR.crl(CLASSICAL.certificate())))
                .isEqualTo(PASSED);
        assertThat(outcome(CLASSICAL_DS, NOW, renamed)).isEqualTo(FAILED);
        assertThat(outcome(SUCCESSOR.documentSigner("ECDSA-P256"), NOW, renamed))
                .isEqualTo(PASSED);
    }

    @Test
    void hongKongsCrlSpeaksForHongKongAlone() {
        List<Certificate> members = MasterList.read(PublicData.bytes("masterlists/de-2026-05-28.ml"))
                .certificates();
        Anchors anchors = Anchors.of(members);
        Crl crl = Crl.read(PublicData.bytes("crls/cn-hongkong-2021-05-11.crl"));
        var revocations = new Revocations(anchors, Holdings.of(List.of(crl), List.of(), List.of()));

        // A CSCA's own certificates stand in for its signers, of which none is at hand.
        assertThat(members)
                .filteredOn(member -> member.issuer().country().orElseThrow().equals("CN"))
                .hasSizeGreaterThan(20)
                .allSatisfy(member -> {
                    Anchor anchor = Issuance.of(member, anchors).anchor().orElseThrow();
                    assertThat(revocations
                                    .check(member, anchor, crl.thisUpdate())
                                    .outcome())
                            .isEqualTo(
                                    member.issuer().toString().contains("Hong Kong")
                                            ? PASSED
                                            : REVOCATION_UNDETERMINED);
                });
    }
}
