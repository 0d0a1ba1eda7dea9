package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.refusal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.client.Ceremonies.Ceremony;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Directories;
import org.chancery.client.Pkd;
import org.chancery.client.Pkd.Edition;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.testkit.OpenSsl;
import org.chancery.testkit.PublicData;
import org.chancery.testkit.Slapd;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A PKD that trusts the German master list passes it on. */
@Tag("slow")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class RepublishingTest {
    private static final String GERMAN = "masterlists/de-2026-05-28.ml";

    private static Bureau bureau;
    private static Office abroad;

    @TempDir
    Path folder;

    @BeforeAll
    static void trustTheGermanList() {
        bureau = new Bureau();
        abroad = Office.blank(Tokens.folder());
        abroad.initialize(Office.setup(List.of("pkd"), List.of(Office.CLASSICAL), null, 2));
        ChanceryClient officer = bureau.office.requester;
        Stream.of(GERMAN, "crls/gb-2021-06-22.crl", "pkd/nonconformant-ds-excerpt.ldif")
                .map(PublicData::path)
                .forEach(officer.store()::importFile);
        Certificate root = MasterList.read(PublicData.bytes(GERMAN)).signedData().certificates().stream()
                .filter(Certificate::isCsca)
                .findFirst()
                .orElseThrow();
        bureau.office.approve(officer.trust().requestTrust(List.of(root.fingerprint())));
        bureau.office.approve(officer.trust().requestTrustList(Bureau.fingerprint(PublicData.bytes(GERMAN))));
    }

    @AfterAll
    static void close() {
        bureau.close();
        abroad.close();
    }

    private static List<Certificate> foreign(MasterList list) {
        return list.certificates().stream()
                .filter(member -> !member.subject().country().equals(Optional.of("UT")))
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"CONFORMANT, classical", "COMPLETE, post-quantum"})
    void ourListKeepsEachForeignCertificateVerifiesInOpenSslAndImportsAbroad(Edition edition, String line)
            throws IOException {
        MasterList ours = bureau.sign(new Pkd.NewMasterList(edition, "trusted", null, null, null, true));
        Path file = Files.write(folder.resolve("ours.ml"), ours.encoded());
        Path content = folder.resolve("content");
        Path signer = folder.resolve("signer.pem");
        byte[] root = bureau.published("csca/" + line + ".cer");
        // OpenSSL's chain building refuses the explicit curves that Doc 9303 demands, so that signature is checked
        // apart.
        OpenSsl.run("cms", "-verify", "-noverify", "-inform", "DER", "-in", file, "-out", content, "-signer", signer)
                .succeeded();
        assertIssuedBy(root, Certificate.read(Files.readAllBytes(signer)));
        String verified = Files.readString(content, StandardCharsets.ISO_8859_1);

        // Certificates are equal only if their bytes are.
        assertThat(foreign(ours))
                .hasSize(588)
                .isSubsetOf(MasterList.read(PublicData.bytes(GERMAN)).certificates());
        assertThat(foreign(ours))
                .allMatch(member -> verified.contains(new String(member.encoded(), StandardCharsets.ISO_8859_1)));

        assertThat(abroad.requester.store().importFile(file).counts().certificates())
                .isEqualTo(ours.certificates().size());
        abroad.approve(abroad.requester.trust().requestTrust(List.of(Bureau.fingerprint(root))));
        assertThat(abroad.requester.store().lists())
                .filteredOn(list -> list.fingerprint().equals(Bureau.fingerprint(ours.encoded())))
                .extracting(list -> list.status())
                .containsExactly("current");
    }

    private void assertIssuedBy(byte[] root, Certificate signer) throws IOException {
        Path key = folder.resolve("key.pem");
        Path body = folder.resolve("body");
        Path signature = Files.write(
                folder.resolve("signature"),
                org.bouncycastle.asn1.x509.Certificate.getInstance(signer.encoded())
                        .getSignature()
                        .getOctets());
        OpenSsl.run("x509", "-in", Files.write(folder.resolve("root"), root), "-noout", "-pubkey", "-out", key)
                .succeeded();
        OpenSsl.run("asn1parse", "-in", folder.resolve("signer.pem"), "-strparse", 4, "-noout", "-out", body)
                .succeeded();
        OpenSsl.run("pkeyutl", "-verify", "-rawin", "-pubin", "-inkey", key, "-in", body, "-sigfile", signature)
                .succeeded();
    }

    @Test
    void ourLdifLoadsIntoSlapdAndImportsBackUnchanged() throws IOException {
        bureau.sign(Edition.CONFORMANT, "trusted");
        byte[] ldif = bureau.ldif(Edition.COMPLETE, "trusted");
        Path back = folder.resolve("back.ldif");
        try (var slapd = new Slapd(folder)) {
            slapd.add(Files.write(folder.resolve("ours.ldif"), ldif)).succeeded();
            Files.writeString(back, slapd.search("(objectClass=*)"));
        }

        assertThat(Bureau.objects(Files.readAllBytes(back)))
                .hasSizeGreaterThan(700)
                .containsExactlyInAnyOrderElementsOf(Bureau.objects(ldif))
                .contains(Bureau.fingerprint(PublicData.bytes("crls/gb-2021-06-22.crl")))
                .doesNotContain(Bureau.fingerprint(PublicData.bytes(GERMAN)));
        assertThat(bureau.office.requester.store().importFile(back).added()).isZero();
        assertThat(bureau.ldif(Edition.COMPLETE, "trusted")).isEqualTo(ldif);
    }

    @Test
    void aPolicyChoosesAmongTheTrustedCertificates() {
        MasterList list = bureau.sign(new Pkd.NewMasterList(
                Edition.CONFORMANT, "trusted", List.of("de", "NL", "FR"), List.of("FR"), false, false));

        assertThat(foreign(list).stream()
                        .map(member -> member.subject().country().orElseThrow())
                        .distinct())
                .containsExactlyInAnyOrder("DE", "NL");
        assertThat(foreign(list))
                .allMatch(member -> member.kind() == CertificateKind.ROOT
                        && member.validity().notAfter().isAfter(bureau.office.clock.instant()));
    }

    @Test
    @Order(Integer.MAX_VALUE) // the others expect the whole German list to be trusted
    void whatOfficersDistrustLeavesTheDirectoryAndOutdatesTheList() throws IOException {
        String swiss = Bureau.fingerprint(PublicData.bytes("certs/ch-csca-2018.cer"));
        Office office = bureau.office;
        try (var slapd = new Slapd(folder)) {
            bureau.pkd
                    .directories()
                    .put(new Directories.Settings(
                            "borders", slapd.url(), Slapd.ADMINISTRATOR, Slapd.PASSWORD, null, null, null, "trusted"));
            bureau.sign(Edition.CONFORMANT, "trusted");
            Ceremony stale = bureau.pkd.requestMasterList(
                    new Pkd.NewMasterList(Edition.CONFORMANT, "trusted", null, null, null, null));
            office.pass(Duration.ZERO);
            assertThat(Bureau.objects(slapd)).contains(swiss);

            office.approve(office.requester.trust().requestDistrust(swiss, "a test"));
            office.pass(Duration.ZERO);

            assertThat(Bureau.objects(slapd))
                    .containsExactlyInAnyOrderElementsOf(Bureau.objects(bureau.ldif(Edition.CONFORMANT, "trusted")))
                    .doesNotContain(swiss);
            assertThat(office.warnings()).contains("list-outdated");
            refusal(409, "certificates changed", () -> office.approve(stale));
            assertThat(bureau.sign(Edition.CONFORMANT, "trusted").certificates())
                    .map(Certificate::fingerprint)
                    .doesNotContain(swiss);
        } finally {
            bureau.pkd.directories().remove("borders");
        }
    }

    @Test
    void aForeignEntryThatTheServerRefusesHoldsNothingElseUp() throws IOException {
        Office office = bureau.office;
        Directories directories = bureau.pkd.directories();
        try (var slapd = new Slapd(folder)) {
            slapd.close();
            directories.put(new Directories.Settings(
                    "strict", slapd.url(), Slapd.ADMINISTRATOR, Slapd.PASSWORD, null, null, null, "trusted"));
            office.pass(Duration.ZERO);
            // OpenLDAP takes every real certificate at hand, so one is damaged in the queue.
            office.sql().sql("""
                    update directory_changes set ldif = regexp_replace(ldif, 'binary:: ....', 'binary:: AAAA')
                    where position = (select min(position) from directory_changes where dn like 'cn=%o=csca,c=DE,%')
                    """).update();
            slapd.start();
            office.pass(Duration.ofMinutes(11));
            int all = Bureau.objects(bureau.ldif(Edition.CONFORMANT, "trusted")).size();

            assertThat(Bureau.objects(slapd)).hasSize(all - 1);
            assertThat(directories.list().getFirst().error()).contains("c=DE", "invalid attribute syntax");
            assertThat(office.warnings()).contains("directory-refuses").doesNotContain("directory-behind");

            directories.resend("strict");
            office.pass(Duration.ZERO);

            assertThat(Bureau.objects(slapd)).hasSize(all);
            assertThat(office.warnings()).doesNotContain("directory-refuses");
        } finally {
            directories.remove("strict");
        }
    }
}
