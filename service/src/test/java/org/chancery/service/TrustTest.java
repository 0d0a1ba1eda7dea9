package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.bouncycastle.asn1.cms.ContentInfo;
import org.bouncycastle.asn1.cms.SignedData;
import org.chancery.client.Ceremonies.Ceremony;
import org.chancery.client.Store;
import org.chancery.client.Trust;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.deviation.AffectedDocuments;
import org.chancery.icao.deviation.Description;
import org.chancery.icao.deviation.Deviation;
import org.chancery.icao.deviation.DeviationType;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.keys.Digest;
import org.chancery.service.store.Store.Scope;
import org.junit.jupiter.api.Test;

class TrustTest {
    private static final String EC = "ECDSA-P256";

    private final Desk desk = Desk.shared();

    @Test
    void anImportedRootIsTrustedOnlyOnceTwoOfficersHaveConfirmedIt() {
        Abroad csca = Abroad.state();
        DocumentFiles passport = csca.documentSigner(EC).passport();
        desk.take("root.cer", csca.certificate().encoded());

        Ceremony requested = desk.trust()
                .requestTrust(
                        List.of(csca.fingerprint().toUpperCase(Locale.ROOT).replaceAll("(..)(?!$)", "$1:")));
        assertThat(requested.summary()).contains(csca.fingerprint());
        assertThat(desk.verify(passport).result()).isEqualTo("issuer-unknown");
        desk.office.approve(requested);

        assertThat(desk.anchor(csca).reasons())
                .singleElement()
                .asString()
                .contains("confirmed by officer-1 and officer-2");
        assertThat(desk.verify(passport).result()).isEqualTo("revocation-undetermined");
        desk.take(csca.crl(190));
        assertThat(desk.verify(passport).result()).isEqualTo("valid");
        Expect.invalid(
                "fingerprints",
                "whole SHA-256",
                () -> desk.trust().requestTrust(List.of(csca.fingerprint().substring(0, 16))));
        Expect.invalid("fingerprints", "import it first", () -> desk.trust().requestTrust(List.of("0".repeat(64))));
    }

    @Test
    void aListSignedByAStrangerChangesNoTrust() {
        Abroad known = desk.trusting(Abroad.state());
        Abroad next = known.successor(EC);
        Abroad stranger = known.successor(EC);

        Store.Import report = desk.take(
                "stranger.ml",
                stranger.masterList(stranger.masterListSigner(), 1, known.certificate(), known.link(next)));

        Store.SignedList list = report.lists().getFirst();
        assertThat(report.gained()).isEmpty();
        assertThat(list.status()).isEqualTo("not-counted");
        assertThat(list.reason()).contains("does not chain to a trusted CSCA");
        assertThat(desk.trust().anchors(known.country(), "trusted"))
                .extracting(Trust.Anchor::fingerprint)
                .containsExactly(known.fingerprint());
        Expect.refusal(
                409, "does not chain to a trusted CSCA", () -> desk.trust().requestTrustList(list.fingerprint()));
    }

    @Test
    void aLinkSignedByTheWrongKeyChangesNoTrust() {
        Abroad known = desk.trusting(Abroad.state());
        Abroad next = known.successor(EC);
        Certificate link = known.successor(EC).link(next);

        assertThat(desk.take(link).gained()).isEmpty();

        Trust.Anchor anchor = desk.trust().anchor(link.fingerprint());
        assertThat(anchor.status()).isEqualTo("untrusted");
        assertThat(anchor.reasons().getLast()).contains("no key in the store verifies its signature");
        assertThat(desk.take(known.link(next)).gained())
                .singleElement()
                .extracting(Store.Shift::reason)
                .asString()
                .contains("signed by a trusted key");
    }

    @Test
    void aReplayedOlderCrlIsKeptAsHistoryAndRevivesNothing() {
        Abroad csca = desk.trusting(Abroad.state());
        Abroad signer = csca.documentSigner(EC);
        desk.take(csca.crl(190, signer.certificate()));

        Store.Crl replayed = desk.take(csca.crl(180)).crls().getFirst();

        assertThat(replayed.status()).isEqualTo("superseded");
        assertThat(replayed.reason()).contains("a newer CRL");
        assertThat(desk.store().crls(csca.country()))
                .extracting(Store.Crl::number, Store.Crl::status)
                .containsExactly(tuple("190", "current"), tuple("180", "superseded"));
        assertThat(desk.verify(signer.passport()).reasons())
                .singleElement()
                .asString()
                .contains("the DS certificate was revoked");
    }

    @Test
    void theBordersGetEachKeysCrlWhileItLasts() {
        Abroad old = desk.trusting(Abroad.state());
        Abroad next = old.successor(EC);
        desk.take(old.link(next));
        Crl ofTheOldKey = old.crl(180, old.documentSigner(EC).certificate());
        Crl newest = next.crl(190);
        Stream.of(old.crl(170), ofTheOldKey, newest).forEach(desk::take);

        assertThat(desk.office
                        .service
                        .part(org.chancery.service.store.Store.class)
                        .crls(Scope.TRUSTED))
                .filteredOn(held -> held.country().equals(old.country()))
                .extracting(held -> held.crl().encoded())
                .containsExactly(newest.encoded(), ofTheOldKey.encoded());
    }

    @Test
    void aCrlOrListThatIsDatedInTheFutureDisplacesNothing() {
        Abroad csca = desk.trusting(Abroad.state());
        Abroad signer = csca.masterListSigner();
        desk.take(csca.crl(800));
        desk.take("ahead.ml", csca.masterList(signer, 800));

        desk.take(csca.crl(190));
        Store.Import today = desk.take("today.ml", csca.masterList(signer, 9));

        assertThat(desk.store().crls(csca.country()))
                .extracting(Store.Crl::status, Store.Crl::reason)
                .containsExactly(tuple("superseded", "it is dated in the future"), tuple("current", null));
        assertThat(today.lists().getFirst().status()).isEqualTo("current");
    }

    @Test
    void aForeignListsKeyForThisStateIsNamedToTheApprover() {
        Abroad publisher = desk.trusting(Abroad.state());
        Abroad namesake = Abroad.csca("UT", "CSCA", EC);
        Store.Import report =
                desk.take("new.ml", publisher.masterList(publisher.masterListSigner(), 9, namesake.certificate()));

        Ceremony requested =
                desk.trust().requestTrustList(report.lists().getFirst().fingerprint());

        assertThat(requested.summary()).containsSubsequence("this state's own documents", namesake.fingerprint());
    }

    @Test
    void oneStatesSignerOnAnothersDocumentFails() {
        Abroad one = desk.trusting(Abroad.state());
        Abroad other = desk.trusting(Abroad.state());

        Trust.Verification answer = desk.verify(one.documentSigner(EC).passportOf(other.country()));

        assertThat(answer.result()).isEqualTo("invalid");
        assertThat(answer.reasons()).singleElement().asString().contains("but the CSCA's country is " + one.country());
    }

    @Test
    void aReviewedListIsTrustedAtOnceAndFallsWithItsIssuer() {
        Abroad publisher = desk.trusting(Abroad.state());
        Abroad member = Abroad.state();
        Abroad doubtful = Abroad.state();
        Abroad signer = publisher.masterListSigner();
        String list = desk.take("new.ml", publisher.masterList(signer, 9, member.certificate(), doubtful.certificate()))
                .lists()
                .getFirst()
                .fingerprint();
        Store.SignedList older =
                desk.take("old.ml", publisher.masterList(signer, 2)).lists().getFirst();
        assertThat(desk.anchor(member).status()).isEqualTo("untrusted");
        assertThat(older.status()).isEqualTo("superseded");
        assertThat(desk.store().diff(older.fingerprint(), list, 180).added()).hasSize(2);
        Expect.refusal(409, "newer list", () -> desk.trust().requestTrustList(older.fingerprint()));

        desk.office.approve(desk.trust().requestTrustList(list, List.of(doubtful.fingerprint())));
        assertThat(desk.anchor(member).reasons())
                .singleElement()
                .asString()
                .contains(list, "accepted by officer-1 and officer-2");
        assertThat(desk.anchor(member).seen())
                .extracting(Trust.Sighting::fingerprint)
                .contains(list);
        assertThat(desk.anchor(doubtful).status()).isEqualTo("untrusted");

        Ceremony distrust = desk.trust().requestDistrust(publisher.fingerprint(), "its key was stolen");
        assertThat(distrust.summary()).contains(member.fingerprint());
        desk.office.approve(distrust);
        assertThat(desk.anchor(member).status()).isEqualTo("lapsed");
        assertThat(desk.verify(member.documentSigner(EC).passport()).reasons())
                .singleElement()
                .asString()
                .contains("no longer counts");
        assertThat(desk.verify(publisher.documentSigner(EC).passport()).reasons())
                .singleElement()
                .asString()
                .contains("its key was stolen");
        assertThat(desk.office.warnings()).contains("anchor-lapsed");
    }

    @Test
    void revokingARootTakesItsSuccessorsDocumentsWithIt() {
        Abroad first = desk.trusting(Abroad.state());
        Abroad second = first.successor(EC);
        desk.take(first.link(second));

        Store.Import report = desk.take(first.crl(190, first.certificate()));

        assertThat(report.lost()).hasSize(2);
        assertThat(desk.verify(second.documentSigner(EC).passport()).reasons())
                .isNotEmpty()
                .allMatch(reason -> reason.contains("revoked"));
        assertThat(desk.office.count(
                        "audit_records where action = 'trust.changed' and subject = '" + report.id() + "'"))
                .isEqualTo(1);
        Expect.refusal(409, "was revoked", () -> desk.trust().requestTrust(List.of(first.fingerprint())));
    }

    @Test
    void aPostQuantumKeyBehindAClassicalLinkMeetsThePolicyOnlyOnceConfirmed() {
        Abroad classical = desk.trusting(Abroad.state());
        Abroad quantum = classical.successor("ML-DSA-65");
        desk.take(classical.link(quantum));
        desk.take(quantum.certificate());
        DocumentFiles old = classical.documentSigner(EC).passport();
        DocumentFiles modern = quantum.documentSigner("ML-DSA-44").passport();
        LocalDate day = LocalDate.now(ZoneOffset.UTC).plusYears(2);
        Instant then = day.atStartOfDay(ZoneOffset.UTC).toInstant();

        desk.office.approve(desk.trust().requestRequirement(classical.country(), day));

        assertThat(desk.verify(old, then.minusSeconds(1)).valid()).isTrue();
        assertThat(desk.verify(old, then).reasons()).singleElement().asString().contains("since " + day);
        assertThat(desk.verify(modern).valid()).isTrue();
        assertThat(desk.verify(modern, then).reasons())
                .singleElement()
                .asString()
                .contains("officers have not confirmed it");
        assertThat(desk.office.warnings()).contains("anchor-unconfirmed");
        desk.trusting(quantum);
        assertThat(desk.verify(modern, then).valid()).isTrue();
        desk.office.approve(desk.trust().requestRequirement(classical.country(), null));
        assertThat(desk.verify(old, then).valid()).isTrue();
    }

    @Test
    void aKnownDeviationExplainsAFailureAndDoesNotExcuseIt() {
        Abroad csca = desk.trusting(Abroad.state());
        Abroad signer = csca.documentSigner(EC);
        Abroad other = csca.documentSigner(EC);
        desk.take("new.dl", csca.deviationList(9, wrongFace(signer)));
        desk.take("old.dl", csca.deviationList(2, wrongFace(other)));
        desk.take("stranger.dl", csca.successor(EC).deviationList(20, wrongFace(other)));

        Trust.Verification answer = desk.verify(signer.passport().with(ElementaryFile.DG2, new byte[] {0x75, 1, 0}));

        assertThat(answer.result()).isEqualTo("invalid");
        assertThat(answer.warnings()).contains("known deviation: a data group's hash is wrong (DG2)");
        assertThat(desk.verify(other.passport()).steps())
                .filteredOn(step -> step.check().equals("deviations"))
                .extracting(Trust.Step::outcome)
                .containsExactly("passed");
    }

    @Test
    void theStoreSuppliesASignerThatIsNotEmbeddedAndHashesStandInForFiles() throws IOException {
        Abroad csca = desk.trusting(Abroad.state());
        Abroad signer = csca.documentSigner(EC);
        DocumentFiles files = signer.passport();
        byte[] face = Digest.SHA_256.hash(files.get(ElementaryFile.DG2));
        var document = new Trust.Presented(
                withoutCertificates(files.get(ElementaryFile.SOD)),
                null,
                Map.of(1, files.get(ElementaryFile.DG1)),
                Map.of(2, face),
                null,
                null,
                false);

        assertThat(desk.trust().verify(document).result()).isEqualTo("issuer-unknown");
        desk.take(signer.certificate());

        Trust.Verification answer = desk.trust().verify(document);
        assertThat(answer.valid()).isTrue();
        assertThat(answer.steps())
                .filteredOn(step -> step.check().equals("issuing-state"))
                .extracting(Trust.Step::outcome)
                .containsExactly("passed");
    }

    @Test
    void aDamagedDocumentGetsAnAnswerAndABadRequestARefusal() {
        Http http = desk.office.http(desk.office.officerToken);

        assertThat(http.post("/api/v1/verifications", "{\"sod\":\"AAEC\"}")
                        .json()
                        .get("result")
                        .asString())
                .isEqualTo("invalid");
        assertThat(List.of(
                        "{}",
                        "{\"sod\":\"AA==\",\"hashes\":{\"17\":\"AA==\"}}",
                        "{\"sod\":\"AA==\",\"hashes\":{\"1\":null}}",
                        "{\"sod\":\"AA==\",\"at\":\"noon\"}"))
                .allSatisfy(body -> assertThat(
                                http.post("/api/v1/verifications", body).status())
                        .isEqualTo(422));
    }

    private static Deviation wrongFace(Abroad signer) {
        return new Deviation(
                AffectedDocuments.signedBy(signer.certificate()),
                List.of(Description.of(DeviationType.DG_HASH_WRONG, "DG2", null)));
    }

    private static byte[] withoutCertificates(byte[] sod) throws IOException {
        var info = ContentInfo.getInstance(SecurityObject.read(sod).signedData().encoded());
        var whole = SignedData.getInstance(info.getContent());
        var bare = new SignedData(
                whole.getDigestAlgorithms(), whole.getEncapContentInfo(), null, null, whole.getSignerInfos());
        return new ContentInfo(info.getContentType(), bare).getEncoded("DER");
    }
}
