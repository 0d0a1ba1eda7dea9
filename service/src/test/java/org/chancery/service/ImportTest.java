package org.chancery.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.chancery.client.ChanceryClient;
import org.chancery.client.ProblemException;
import org.chancery.client.Store;
import org.chancery.client.Trust;
import org.chancery.icao.asn1.Pem;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.x509.Certificate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ImportTest {
    private final Desk desk = Desk.shared();

    @Test
    void importingTwiceChangesNothing() {
        Abroad csca = Abroad.state();
        Store.Import first = desk.take(csca.certificate());
        long audited = desk.office.count("audit_records where action like 'store.%'");

        Store.Import again = desk.take("renamed.cer", csca.certificate().encoded());

        assertThat(first.added()).isEqualTo(1);
        assertThat(again)
                .extracting(Store.Import::outcome, Store.Import::added, Store.Import::id)
                .containsExactly("repeated", 0, first.id());
        assertThat(desk.office.count("audit_records where action like 'store.%'"))
                .isEqualTo(audited);
        assertThat(desk.take("same.pem", pem(csca.certificate())).added()).isZero();
        assertThat(desk.store().object(csca.fingerprint()))
                .isEqualTo(csca.certificate().encoded());
    }

    @Test
    void aZipGivesAllThatItHoldsWhateverTheOrder() throws IOException {
        Abroad csca = Abroad.state();
        Abroad next = csca.successor("ECDSA-P256");
        var members = new LinkedHashMap<String, byte[]>();
        members.put("csca.crl", csca.crl(190).encoded());
        members.put(
                "../../signers.ldif",
                ldif(csca.documentSigner("ECDSA-P256").certificate().encoded()));
        members.put("letter.txt", "Dear colleagues".getBytes(UTF_8));
        members.put("link.crl", csca.link(next).encoded());
        members.put(
                "roots/both.pem",
                (new String(pem(csca.certificate()), UTF_8) + new String(pem(next.certificate()), UTF_8))
                        .getBytes(UTF_8));

        Store.Import report = desk.take("delivery.zip", zip(members));

        assertThat(report.counts()).isEqualTo(new Store.Counts(4, 4, 1, 2, 1, 1, 0, 0));
        assertThat(report.added()).isEqualTo(5);
        assertThat(report.crls())
                .singleElement()
                .extracting(Store.Crl::reason)
                .isEqualTo("the key that signed it is not trusted for its country");
        assertThat(report.notes())
                .containsExactly(
                        "passed over letter.txt: it is not a certificate, a CRL, a signed list or LDIF",
                        "link.crl is named like a certificate revocation list, but is a certificate");
    }

    @Test
    void aSignerThatCameBeforeItsCscaIsResolvedWhenThatComes() {
        Abroad csca = Abroad.state();
        assertThat(desk.take(csca.documentSigner("ECDSA-P256").certificate())
                        .counts()
                        .withoutIssuer())
                .isEqualTo(1);

        desk.trusting(csca);

        assertThat(desk.store().certificates(csca.country())).hasSize(2).allMatch(Store.Certificate::trusted);
    }

    @Test
    void aDamagedEntryDoesNotCostTheRestOfADelta() {
        Abroad csca = Abroad.state();
        byte[] good = csca.documentSigner("ECDSA-P256").certificate().encoded();
        String delta =
                new String(ldif(Arrays.copyOf(good, 200), good), UTF_8) + "dn: cn=old,o=dsc\nchangetype: delete\n";

        Store.Import report = desk.take("delta.ldif", delta.getBytes(UTF_8));

        assertThat(report.added()).isEqualTo(1);
        assertThat(report.notes()).hasSize(2);
        assertThat(report.notes().getFirst()).contains("line 1", "cut short");
        assertThat(report.notes().getLast()).contains("deletes 1 directory entries");
    }

    @Test
    void aFileThatIsCutShortSaysSoAndLeavesNothingBehind() throws IOException {
        Abroad csca = Abroad.state();
        byte[] list = csca.masterList(csca.masterListSigner(), 1);
        byte[] directory =
                ldif(list, csca.documentSigner("ECDSA-P256").certificate().encoded());
        var random = new Random(6);
        Map<String, byte[]> whole = Map.of("a.ml", list, "a.ldif", directory, "a.zip", zip(Map.of("a.ml", list)));

        whole.forEach((name, bytes) -> random.ints(6, 30, 400)
                .forEach(lost -> Expect.refusal(
                        422, "cut short", () -> desk.take(name, Arrays.copyOf(bytes, bytes.length - lost)))));

        assertThat(desk.store().certificates(csca.country())).isEmpty();
    }

    @Test
    void aFileThatIsSomethingElseSaysSo() throws IOException {
        byte[] sod = Abroad.state().documentSigner("ECDSA-P256").passport().get(ElementaryFile.SOD);

        Expect.refusal(
                422,
                "list.ml: it is not a certificate",
                () -> desk.take("list.ml", "<html>Not found</html>".getBytes(UTF_8)));
        Expect.refusal(422, "it is empty", () -> desk.take("empty.crl", new byte[0]));
        Expect.refusal(422, "does not belong in a PKD", () -> desk.take("EF.SOD.bin", sod));
        byte[] letters = zip(Map.of("letter.txt", "Dear colleagues".getBytes(UTF_8)));
        Expect.refusal(422, "holds no certificate", () -> desk.take("letters.zip", letters));
    }

    @Test
    void aDamagedObjectIsKeptOrRefusedAndTrustsNoOtherKey() {
        Abroad csca = desk.trusting(Abroad.state());
        Abroad next = csca.successor("ECDSA-P256");
        var random = new Random(6);
        for (byte[] sound : List.of(
                csca.link(next).encoded(), csca.crl(190).encoded(), next.masterList(next.masterListSigner(), 1))) {
            for (int round = 0; round < 25; round++) {
                byte[] damaged = sound.clone();
                int place = random.nextInt(damaged.length);
                damaged[place] = damaged[place] == 0 ? (byte) 0xFF : 0;
                try {
                    assertThat(desk.store()
                                    .tryFile(Desk.file("damaged", damaged))
                                    .gained())
                            .isEmpty();
                } catch (ProblemException refusal) {
                    assertThat(refusal.status()).as(refusal.getMessage()).isEqualTo(422);
                }
            }
        }
    }

    @Test
    void aTrialShowsWhatWouldChangeAndStoresNothing() {
        Abroad csca = desk.trusting(Abroad.state());
        Abroad next = csca.successor("ECDSA-P256");
        Path list =
                Desk.file("new.ml", csca.masterList(csca.masterListSigner(), 1, next.certificate(), csca.link(next)));

        Store.Import trial = desk.store().tryFile(list);
        Store.Difference difference = desk.store().diff("store", list, 180);

        assertThat(trial.outcome()).isEqualTo("tried");
        assertThat(trial.gained()).extracting(Store.Shift::fingerprint).containsExactly(next.fingerprint());
        assertThat(difference.added()).hasSize(2);
        assertThat(difference.inBoth()).isEqualTo(1);
        assertThat(difference.newlyLinked()).hasSize(1);
        assertThat(desk.store().certificates(csca.country())).hasSize(1);
        assertThat(desk.store().importFile(list).outcome()).isEqualTo("imported");
    }

    @Test
    void importsAtTheSameTimeMissNoLink() {
        Abroad first = desk.trusting(Abroad.state());
        Abroad second = first.successor("ECDSA-P256");
        Abroad third = first.successor("ECDSA-P256");
        var files = new ConcurrentLinkedQueue<>(
                List.of(second.link(third), first.link(second), third.certificate(), third.certificate()));

        assertThat(Expect.race(4, () -> desk.take(files.remove())))
                .extracting(Store.Import::added)
                .containsExactlyInAnyOrder(1, 1, 1, 0);
        assertThat(desk.anchor(third).status()).isEqualTo("trusted");
    }

    @Test
    void aMachineMayImportAndDecidesNothing() {
        Abroad csca = Abroad.state();
        ChanceryClient feed = desk.office.anonymous.as(desk.office.facility().newToken("importer"));

        feed.store().importFile(Desk.file("root.cer", csca.certificate().encoded()));

        Expect.refusal(403, "officer", () -> feed.trust().requestTrust(List.of(csca.fingerprint())));
        assertThat(desk.anchor(csca).status()).isEqualTo("untrusted");
    }

    @Tag("slow")
    @Test
    void theWatchedFolderIsWorkedOff() throws IOException {
        Path folder = Office.scratch("watched");
        desk.office.settings = desk.office.settings.watching(Optional.of(folder));
        desk.office.restart();
        Abroad csca = Abroad.state();
        Files.write(folder.resolve("root.cer"), csca.certificate().encoded());
        Files.writeString(folder.resolve("notes.txt"), "no certificate");
        Files.writeString(folder.resolve("list.ml.part"), "still being copied");

        desk.office.pass(Duration.ZERO);
        desk.office.pass(Duration.ZERO);

        assertThat(desk.anchor(csca).seen())
                .extracting(Trust.Sighting::where)
                .containsExactly("root.cer, imported by watched-folder");
        assertThat(folder.resolve("imported/root.cer"))
                .hasBinaryContent(csca.certificate().encoded());
        assertThat(folder.resolve("refused/notes.txt.reason.txt")).content().contains("not a certificate");
        assertThat(folder.resolve("list.ml.part")).exists();
        assertThat(desk.office.warnings()).contains("watched-folder");
    }

    @Test
    void theInstallationsOwnKeysSignersAndCrlsAreTrustedAsItsOwn() {
        Office office = Office.shared();
        Works works = office.facilitySigningWith("ML-DSA-44");
        Border.Passport passport = works.passport();
        ChanceryClient border = office.anonymous.as(works.newToken("inspector"));

        Trust.Verification answer = border.trust()
                .verify(new Trust.Presented(
                        passport.signed().sod(), null, Map.of(), passport.hashes(), null, null, true));

        assertThat(answer.reasons()).isEmpty();
        assertThat(office.requester.trust().anchors("UTO", "trusted"))
                .hasSizeGreaterThanOrEqualTo(2)
                .allSatisfy(anchor -> assertThat(anchor.reasons()).contains("it is this installation's own"));
        assertThat(office.requester.store().certificates("UT"))
                .anyMatch(held -> held.own()
                        && held.fingerprint().equals(works.signers().getFirst().fingerprint()));
        String own = office.requester.trust().anchors("UT", null).getFirst().fingerprint();
        Expect.refusal(409, "own CSCA key", () -> office.requester.trust().requestDistrust(own, "a test"));
    }

    private static byte[] pem(Certificate certificate) {
        return Pem.encode("CERTIFICATE", certificate.encoded()).getBytes(UTF_8);
    }

    private static byte[] ldif(byte[]... objects) {
        return Stream.of(objects)
                .map(object -> "dn: cn=specimen,o=dsc\nchangetype: add\nuserCertificate;binary:: "
                        + Base64.getEncoder().encodeToString(object) + "\n\n")
                .collect(joining())
                .getBytes(UTF_8);
    }

    private static byte[] zip(Map<String, byte[]> members) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (var member : members.entrySet()) {
                zip.putNextEntry(new ZipEntry(member.getKey()));
                zip.write(member.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
