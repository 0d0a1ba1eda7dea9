package org.chancery.icao.internal.anchoring;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.Extension;
import org.chancery.icao.Edits;
import org.chancery.icao.Utopia;
import org.chancery.icao.Utopia.Party;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.internal.anchoring.Evidence.Origin;
import org.chancery.icao.internal.anchoring.KeyTrust.Status;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.Csca;
import org.chancery.icao.signing.NameParts;
import org.chancery.icao.signing.Subject;
import org.chancery.icao.trust.Anchors;
import org.chancery.icao.trust.Authentication;
import org.chancery.icao.trust.PassiveAuthentication;
import org.chancery.icao.trust.Policy;
import org.chancery.icao.trust.Result;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.Crl;
import org.junit.jupiter.api.Test;

class TrustStateTest {
    private static final Decision.Ruling OFFICERS = new Decision.Ruling(List.of("one", "two"), Utopia.NOW);
    private static final Party FIRST = Utopia.csca("CSCA", "ECDSA-P256");
    private static final Party SECOND = Utopia.csca("CSCA", "ECDSA-P256");
    private static final Party THIRD = Utopia.csca("CSCA", "ECDSA-P256");
    private static final Party QUANTUM = Utopia.csca("CSCA PQ", "ML-DSA-44");
    private static final Party NEXT_QUANTUM = Utopia.csca("CSCA PQ", "ML-DSA-44");
    private static final Party ABROAD = Utopia.csca(
            new NameParts("SE", "Specimen", "CSCA"), new Contact("csca@specimen.example", "SWE"), "ECDSA-P256");

    private final Map<Certificate, Origin> certificates = new LinkedHashMap<>();
    private final Map<String, MasterList> lists = new LinkedHashMap<>();
    private final List<Crl> crls = new ArrayList<>();
    private final List<Decision> decisions = new ArrayList<>();

    @Test
    void trustFollowsLinksWhateverTheOrderOfTheEvidence() {
        confirm(FIRST);
        add(FIRST.link(SECOND), SECOND.link(THIRD), THIRD.certificate(), ABROAD.certificate());

        var random = new Random(6);
        for (int round = 0; round < 10; round++) {
            Evidence evidence = evidence();
            var shuffled = new ArrayList<>(evidence.cscas());
            Collections.shuffle(shuffled, random);
            assertThat(TrustState.of(new Evidence(shuffled, List.of(), List.of(), decisions))
                            .keys())
                    .filteredOn(KeyTrust::trusted)
                    .extracting(KeyTrust::id)
                    .containsExactlyInAnyOrder(id(FIRST), id(SECOND), id(THIRD));
        }
    }

    @Test
    void keysThatOnlyVouchForEachOtherStayOutside() {
        add(FIRST.link(SECOND), SECOND.link(FIRST));
        accept(list(FIRST, FIRST.listSigner("ECDSA-P256"), SECOND.certificate()), FIRST, SECOND);

        assertThat(state().keys()).extracting(KeyTrust::status).containsOnly(Status.UNTRUSTED);
    }

    @Test
    void aCscaLinksNoOtherCountrysKey() {
        confirm(FIRST);
        add(reissued(ABROAD.certificate(), FIRST));

        assertThat(key(ABROAD).status()).isEqualTo(Status.UNTRUSTED);
        assertThat(key(ABROAD).reasons().getLast()).contains("another country's CSCA");
    }

    @Test
    void aTrustedKeyGainsNothingUnderAnotherCountrysName() {
        confirm(FIRST);
        var disguise = new Subject(
                ABROAD.subject().name(), ABROAD.subject().contact(), FIRST.key().publicKey());
        Certificate root = FIRST.sign(Csca.root(disguise, FIRST.key().algorithm(), Utopia.terms(180, 48)));
        add(root);
        DocumentFiles passport = new Party(FIRST.key(), disguise, root)
                .documentSigner("ECDSA-P256")
                .issue(Utopia.files("PPSWE"));

        assertThat(state().trusts(root.fingerprint())).isFalse();
        assertThat(check(passport, Policy.ANY_ALGORITHM).reasons())
                .singleElement()
                .asString()
                .contains("trusted under another name");
    }

    @Test
    void aNameWithTwoCountriesVouchesForNeither() throws IOException {
        byte[] oursFirst = new X500Name("C=UT,C=SE,CN=CSCA").getEncoded();
        byte[] theirsFirst = new X500Name("C=SE,C=UT,CN=CSCA").getEncoded();
        byte[] renamed = Edits.replace(Edits.replace(FIRST.certificate().encoded(), oursFirst, 0, 3), oursFirst, 0, 5);
        Certificate root = Certificate.read(Edits.signedAgain(renamed, FIRST.key()));
        confirm(FIRST);
        add(root);
        Party signer = ABROAD.documentSigner("ECDSA-P256");
        Certificate disguised =
                reissued(Certificate.read(Edits.replace(signer.certificate().encoded(), theirsFirst, 0, 3)), FIRST);
        DocumentFiles passport = new Party(signer.key(), signer.subject(), disguised).issue(Utopia.files("PPSWE"));

        assertThat(check(passport, Policy.ANY_ALGORITHM).reasons())
                .singleElement()
                .asString()
                .contains("trusted under another name");
        assertThat(new PassiveAuthentication(Anchors.of(List.of(root)), crls)
                        .check(passport, Utopia.NOW, Policy.ANY_ALGORITHM)
                        .reasons())
                .singleElement()
                .asString()
                .contains("the CSCA's country is not stated");
    }

    @Test
    void aStrangersCertificateForATrustedKeyIsNotThatKeys() {
        confirm(FIRST);
        Certificate strangers = SECOND.link(FIRST);
        add(strangers, SECOND.certificate());
        crls.add(SECOND.crl(strangers, FIRST.certificate()));

        assertThat(key(FIRST).status()).isEqualTo(Status.TRUSTED);
        assertThat(state().trusts(strangers.fingerprint())).isFalse();
    }

    @Test
    void distrustCarriesDownTheLinksUntilOfficersConfirmAgain() {
        confirm(FIRST);
        add(FIRST.link(SECOND), SECOND.link(THIRD));
        decisions.add(new Decision.Distrusted(FIRST.certificate().fingerprint(), "stolen", OFFICERS));
        assertThat(statuses(FIRST, SECOND, THIRD)).containsExactly(Status.DISTRUSTED, Status.LAPSED, Status.LAPSED);

        confirm(THIRD);
        assertThat(statuses(FIRST, SECOND, THIRD)).containsExactly(Status.DISTRUSTED, Status.LAPSED, Status.TRUSTED);

        confirm(FIRST);
        assertThat(statuses(FIRST, SECOND, THIRD)).containsOnly(Status.TRUSTED);
    }

    @Test
    void aRevokedKeyVoidsItsSuccessorsAndNotItsPredecessor() {
        confirm(FIRST);
        add(FIRST.link(SECOND), SECOND.certificate(), SECOND.link(THIRD));
        crls.add(SECOND.crl(SECOND.certificate()));

        assertThat(statuses(FIRST, SECOND, THIRD)).containsExactly(Status.TRUSTED, Status.REVOKED, Status.REVOKED);
        // The revoked key's word that nothing else is revoked is worth nothing.
        assertThat(check(FIRST.documentSigner("ECDSA-P256").passport(), Policy.ANY_ALGORITHM)
                        .result())
                .isEqualTo(Result.REVOCATION_UNDETERMINED);
    }

    @Test
    void distrustingAStolenKeyUndoesWhatItRevoked() {
        confirm(FIRST);
        confirm(SECOND);
        crls.add(FIRST.crl(SECOND.certificate()));
        assertThat(key(SECOND).status()).isEqualTo(Status.REVOKED);

        decisions.add(new Decision.Distrusted(FIRST.certificate().fingerprint(), "stolen", OFFICERS));

        assertThat(key(SECOND).status()).isEqualTo(Status.TRUSTED);
        assertThat(check(SECOND.documentSigner("ECDSA-P256").passport(), Policy.ANY_ALGORITHM)
                        .reasons())
                .isEmpty();
    }

    @Test
    void oneStateRevokesNothingOfAnothers() {
        confirm(FIRST);
        confirm(ABROAD);
        crls.add(ABROAD.crl(FIRST.certificate()));

        assertThat(key(FIRST).status()).isEqualTo(Status.TRUSTED);
    }

    @Test
    void aListThatCountsAdmitsItsLinksAndTrustsNoRoot() {
        confirm(FIRST);
        list(FIRST, FIRST.listSigner("ECDSA-P256"), FIRST.link(SECOND), ABROAD.certificate());

        assertThat(statuses(SECOND, ABROAD)).containsExactly(Status.TRUSTED, Status.UNTRUSTED);
    }

    @Test
    void revokingAListsSignerOrDistrustingTheListEndsWhatWasAcceptedFromIt() {
        confirm(FIRST);
        Party signer = FIRST.listSigner("ECDSA-P256");
        String list = list(FIRST, signer, ABROAD.certificate());
        accept(list, ABROAD);
        assertThat(key(ABROAD).status()).isEqualTo(Status.TRUSTED);

        crls.add(FIRST.crl(signer.certificate()));
        assertThat(key(ABROAD).status()).isEqualTo(Status.LAPSED);

        crls.clear();
        decisions.add(new Decision.Distrusted(list, "withdrawn by its state", OFFICERS));
        assertThat(key(ABROAD).status()).isEqualTo(Status.LAPSED);
    }

    @Test
    void onlyAListSignerSignsAList() {
        DocumentFiles passport = FIRST.documentSigner("ECDSA-P256").passport();
        var signed = SecurityObject.read(passport.get(ElementaryFile.SOD)).signedData();

        assertThat(ListSignature.of(signed, CertificateKind.MASTER_LIST_SIGNER).fault())
                .hasValue("it is signed by a Document Signer, not by a master list signer");
    }

    @Test
    void noClassicalSignatureMakesAKeyMeetAPostQuantumPolicy() {
        confirm(FIRST);
        add(FIRST.link(QUANTUM), QUANTUM.link(NEXT_QUANTUM));
        accept(list(FIRST, FIRST.listSigner("ML-DSA-44"), NEXT_QUANTUM.certificate()), NEXT_QUANTUM);
        DocumentFiles passport = NEXT_QUANTUM.documentSigner("ML-DSA-44").passport();
        assertThat(List.of(key(QUANTUM), key(NEXT_QUANTUM))).allMatch(KeyTrust::awaitsConfirmation);
        assertThat(check(passport, Policy.POST_QUANTUM).result()).isEqualTo(Result.INVALID);

        confirm(QUANTUM);

        assertThat(List.of(key(QUANTUM), key(NEXT_QUANTUM))).allMatch(KeyTrust::meetsPostQuantum);
        assertThat(check(passport, Policy.POST_QUANTUM).valid()).isTrue();
    }

    @Test
    void aCscaIsItsLinkedOrLikeNamedKeysOnOneLine() {
        Party renamed = Utopia.csca("Renamed CSCA", "ECDSA-P256");
        Party island = Utopia.csca("CSCA of the Island", "ECDSA-P256");
        List.of(FIRST, SECOND, island).forEach(this::confirm);
        add(SECOND.link(renamed), FIRST.link(QUANTUM));

        assertThat(Authority.in(state()))
                .extracting(
                        authority -> authority.keys().stream().map(KeyTrust::id).collect(toSet()))
                .containsExactlyInAnyOrder(
                        Set.of(id(FIRST), id(SECOND), id(renamed)), Set.of(id(island)), Set.of(id(QUANTUM)));
    }

    @Test
    void aDifferenceNamesNewLinksAndKeysThatRunOut() {
        Certificate link = FIRST.link(SECOND);
        Certificate again = FIRST.link(THIRD);
        List<Certificate> from = List.of(FIRST.certificate(), FIRST.link(THIRD), ABROAD.certificate());
        List<Certificate> to = List.of(FIRST.certificate(), link, link, again, QUANTUM.link(NEXT_QUANTUM));
        Instant end = FIRST.certificate().validity().notAfter();

        Difference early = Difference.between(from, to, Utopia.NOW, Duration.ofDays(180));

        assertThat(List.of(early.added().size(), early.removed().size(), early.inBoth()))
                .containsExactly(3, 2, 1);
        assertThat(early.newlyLinked())
                .extracting(Difference.Entry::fingerprint)
                .containsExactly(link.fingerprint());
        assertThat(early.expiring()).isEmpty();
        assertThat(Difference.between(from, to, end.minusSeconds(60), Duration.ofDays(1))
                        .expiring())
                .hasSize(4);
        assertThat(Difference.between(from, to, end.plusSeconds(60), Duration.ofDays(1))
                        .expiring())
                .isEmpty();
    }

    /** The same certificate, signed by another key and pointing to it. */
    private static Certificate reissued(Certificate certificate, Party issuer) {
        byte[] authority =
                issuer.certificate().extension(Extension.authorityKeyIdentifier).orElseThrow();
        return Certificate.read(Edits.signedAgain(
                Edits.with(certificate.encoded(), Extension.authorityKeyIdentifier, false, authority), issuer.key()));
    }

    private void add(Certificate... loose) {
        Stream.of(loose).forEach(certificate -> certificates.put(certificate, Origin.LOOSE));
    }

    private void confirm(Party csca) {
        add(csca.certificate());
        decisions.add(new Decision.Confirmed(csca.certificate().fingerprint(), OFFICERS));
    }

    private String list(Party csca, Party signer, Certificate... others) {
        List<Certificate> members =
                Stream.concat(Stream.of(csca.certificate()), Stream.of(others)).toList();
        members.forEach(member -> certificates.putIfAbsent(member, Origin.LIST));
        String name = "list " + lists.size();
        lists.put(name, signer.masterList(csca, members));
        return name;
    }

    private void accept(String list, Party... members) {
        Stream.of(members)
                .forEach(member ->
                        decisions.add(new Decision.Accepted(member.certificate().fingerprint(), list, OFFICERS)));
    }

    private Evidence evidence() {
        var keyring = new Keyring();
        certificates.keySet().forEach(csca -> keyring.add(csca, AnchorId.of(csca)));
        var cscas = new ArrayList<Evidence.Csca>();
        certificates.forEach((csca, origin) -> cscas.add(new Evidence.Csca(
                csca.fingerprint(), csca, AnchorId.of(csca), keyring.signersOf(csca, AnchorId.of(csca)), origin)));
        var signed = new ArrayList<Evidence.SignedList>();
        lists.forEach((name, list) -> {
            ListSignature signature = ListSignature.of(list.signedData(), CertificateKind.MASTER_LIST_SIGNER);
            signed.add(new Evidence.SignedList(
                    name,
                    signature
                            .signer()
                            .map(signer -> new Evidence.ListSigner(
                                    signer, keyring.signersOf(Keyring.Claim.of(signer), Set.of()), false)),
                    signature.fault(),
                    list.certificates().stream().map(Certificate::fingerprint).collect(toSet())));
        });
        List<Evidence.SignedCrl> revocations = crls.stream()
                .map(crl -> new Evidence.SignedCrl(crl, keyring.signersOf(Keyring.Claim.of(crl), Set.of())))
                .toList();
        return new Evidence(cscas, signed, revocations, decisions);
    }

    private TrustState state() {
        return TrustState.of(evidence());
    }

    private Authentication check(DocumentFiles passport, Policy policy) {
        return new PassiveAuthentication(Anchors.of(state()), crls).check(passport, Utopia.NOW, policy);
    }

    private KeyTrust key(Party csca) {
        return state().key(id(csca)).orElseThrow();
    }

    private List<Status> statuses(Party... cscas) {
        return Stream.of(cscas).map(csca -> key(csca).status()).toList();
    }

    private static AnchorId id(Party csca) {
        return AnchorId.of(csca.certificate());
    }
}
