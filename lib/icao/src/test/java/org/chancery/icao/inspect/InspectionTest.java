package org.chancery.icao.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.Pem;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.x509.Certificate;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InspectionTest {
    private static final String SMALL_LIST = "masterlists/ua-2018-09-27.ml";

    @TempDir
    Path folder;

    @Test
    void theGermanListHasItsPublishedNumbersOfRootsLinksAndOrphans() {
        List<Certificate> members = MasterList.read(PublicData.bytes("masterlists/de-2026-05-28.ml"))
                .certificates();
        var issuers = new Issuers(members);

        Map<String, Long> found = members.stream()
                .map(issuers::check)
                .collect(Collectors.groupingBy(
                        check -> check.detail().replaceAll("(?<=own key|under the key|not checked).*", ""),
                        Collectors.counting()));

        assertThat(found)
                .isEqualTo(Map.of("valid under its own key", 375L, "valid under the key", 201L, "not checked", 12L));
    }

    @ParameterizedTest
    @ValueSource(strings = {"masterlists/de-2026-05-28.ml", "masterlists/icao-2025-04-01.ml"})
    void noRealCertificateIsCalledForgedForWantOfItsIssuer(String list) {
        var nobody = new Issuers(List.of());

        assertThat(MasterList.read(PublicData.bytes(list)).certificates().stream()
                        .filter(member -> nobody.check(member).isInvalid()))
                .isEmpty();
    }

    @Test
    void aListGivesItsMembersAndNotItsSigner() throws IOException {
        assertThat(TrustFile.read(PublicData.path(SMALL_LIST)).certificates())
                .singleElement()
                .matches(Certificate::isCsca);
    }

    @Test
    void aPemBundleGivesAllItsBlocksAndExplainsTheFirstByTheRest() throws IOException {
        Path bundle = Files.writeString(
                folder.resolve("bundle"),
                "Slovenia\n" + pem("certs/si-ds-2014.cer") + pem("certs/si-csca-2010.cer")
                        + pem("crls/de-2021-02-23.crl"));

        assertThat(TrustFile.read(bundle).certificates()).hasSize(2);
        assertThat(TrustFile.read(bundle).crls()).hasSize(1);
        assertThat(Inspection.of(bundle, List.of()).signature().valid()).contains(true);
    }

    @Test
    void oneDamagedObjectInADownloadIsReportedAndHidesNoOther() throws IOException {
        Path ldif = Files.writeString(
                folder.resolve("download"),
                entry("pkdMasterListContent", Arrays.copyOf(PublicData.bytes(SMALL_LIST), 900))
                        + entry("pkdMasterListContent", PublicData.bytes(SMALL_LIST))
                        + entry("certificateRevocationList;binary", PublicData.bytes("crls/de-2021-02-23.crl")));

        TrustFile trust = TrustFile.read(ldif);
        Inspection inspection = Inspection.of(ldif, List.of());

        assertThat(trust.certificates()).hasSize(1);
        assertThat(trust.crls()).hasSize(1);
        assertThat(trust.warnings()).singleElement().asString().contains("line 1 (c=UT)");
        assertThat(inspection.invalid()).isTrue();
        assertThat(inspection.signature().valid()).isEmpty();
    }

    @Test
    void aListWithAWrongSignatureIsTakenAsGivenButNotInSilence() throws IOException {
        byte[] list = PublicData.bytes(SMALL_LIST);
        list[list.length - 1] ^= 1;
        Path ldif = Files.writeString(folder.resolve("download"), entry("CscaMasterListData", list));

        assertThat(TrustFile.read(ldif).certificates()).hasSize(1);
        assertThat(TrustFile.read(ldif).warnings()).singleElement().asString().contains("invalid");
        assertThat(Inspection.of(ldif, List.of()).signature().valid()).isEqualTo(Optional.of(false));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "certs/de-link-2016.cer",
                "crls/ar-2015-09-02.crl",
                SMALL_LIST,
                "pq/bouncycastle/ml-dsa-44.p7m",
                "sod/bsi-2008/EF.SOD.bin",
                "sod/bsi-2008/EF.COM.bin",
                "sod/bsi-2008/DG1.bin",
                "sod/bsi-2008/DG2.bin",
                "sod/bsi-2008/DG14.bin",
                "sod/bsi-2008/DG15.bin",
                "dg2-39794-5/all-fields.bin"
            })
    void aDamagedFileIsExplainedOrRefusedAndACutOneIsRefused(String name) throws IOException {
        byte[] good = PublicData.bytes(name);
        Random random = new Random(4);
        for (int round = 0; round < 200; round++) {
            byte[] damaged = good.clone();
            damaged[random.nextInt(round % 2 == 0 ? good.length : Math.min(good.length, 100))] =
                    (byte) random.nextInt();
            Path file = Files.write(folder.resolve("damaged"), damaged);
            Throwable thrown = catchThrowable(() -> Inspection.of(file, List.of()));
            if (thrown != null) {
                assertThat(thrown).isInstanceOf(MalformedException.class);
            }
            assertRefused(Arrays.copyOf(good, random.nextInt(good.length)));
        }
    }

    @Test
    void randomBytesAreNoKindOfFile() throws IOException {
        Random random = new Random(5);
        for (int round = 0; round < 2000; round++) {
            byte[] noise = new byte[32 + random.nextInt(2000)];
            random.nextBytes(noise);
            assertRefused(noise);
        }
    }

    private void assertRefused(byte[] content) throws IOException {
        Path file = Files.write(folder.resolve("refused"), content);
        assertThatExceptionOfType(MalformedException.class)
                .isThrownBy(() -> Inspection.of(file, List.of()))
                .withMessageStartingWith(file + ": ");
    }

    private static String pem(String name) {
        return Pem.encode(name.endsWith("crl") ? "X509 CRL" : "CERTIFICATE", PublicData.bytes(name));
    }

    private static String entry(String attribute, byte[] value) {
        return "dn: c=UT\n" + attribute + ":: " + Base64.getEncoder().encodeToString(value) + "\n\n";
    }
}
