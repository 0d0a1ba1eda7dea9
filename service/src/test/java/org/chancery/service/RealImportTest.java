package org.chancery.service;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.chancery.client.Store;
import org.chancery.client.Trust;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.DocumentFolder;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.x509.Certificate;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The world's real files. The figures are those that came with them, measured by other tools. */
@Tag("slow")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class RealImportTest {
    private static Desk desk;

    @BeforeAll
    static void open() {
        PublicData.path("README.md");
        desk = new Desk();
    }

    @AfterAll
    static void close() {
        if (desk != null) {
            desk.office.close();
        }
    }

    /** A trial, so that each list meets an empty store and resolves only its own links. */
    @Order(1)
    @ParameterizedTest
    @CsvSource({
        "de-2026-05-28, 588, 112, 375, 201, 12",
        "de-2026-01-08, 581, 112, 374, 195, 12",
        "de-2024-08-07, 541, 109, 358, 176, 7",
        "nl-2026-07-23, 411, 129, 411, 0, 0",
        "nl-2025-07-30, 394, 120, 394, 0, 0",
        "icao-2025-04-01, 504, 87, 345, 159, 0",
        "icao-2023-03-10, 372, 74, 262, 110, 0",
        "fr-2016-07-08, 83, 40, 83, 0, 0",
        "ch-2018-10-05, 7, 1, 4, 3, 0",
        "ua-2018-09-27, 1, 1, 1, 0, 0"
    })
    void eachListGivesItsCountsWithEachLinkResolved(
            String name, int all, int countries, int roots, int links, int orphans) {
        Store.Import report = desk.store().tryFile(list(name));

        assertThat(report.counts())
                .extracting(
                        Store.Counts::certificates,
                        Store.Counts::countries,
                        Store.Counts::selfSigned,
                        Store.Counts::links,
                        Store.Counts::withoutIssuer)
                .containsExactly(all, countries, roots, links, orphans);
        assertThat(report.notes()).isEmpty();
        assertThat(report.lists().getFirst().reason()).contains("does not chain to a trusted CSCA");
    }

    @Order(2)
    @Test
    void everythingImportsAndNothingIsTrustedOrDroppedByThat() throws IOException {
        Store.Import signers = desk.store().importFile(PublicData.path("pkd/nonconformant-ds-excerpt.ldif"));
        Store.Import lists = desk.store().importFile(PublicData.path("pkd/masterlists-2019.ldif"));
        assertThat(signers.counts())
                .extracting(Store.Counts::certificates, Store.Counts::countries)
                .containsExactly(428, 11);
        assertThat(lists.lists())
                .extracting(list -> list.country() + " " + list.certificates() + " " + list.countries())
                .containsExactlyInAnyOrder(
                        "ES 207 64",
                        "FR 83 40",
                        "MD 7 1",
                        "HU 378 55",
                        "CH 7 1",
                        "UA 1 1",
                        "CA 107 32",
                        "BW 2 1",
                        "DE 377 87");
        assertThat(lists.lists()).allSatisfy(list -> assertThat(list.reason()).contains("does not chain"));

        for (String folder : List.of("crls", "certs", "masterlists")) {
            for (Path file : files(folder)) {
                assertThat(desk.store().importFile(file).notes()).as("%s", file).isEmpty();
            }
        }

        Set<String> held = desk.store()
                .certificates(null)
                .map(Store.Certificate::fingerprint)
                .collect(toSet());
        for (Path file : files("masterlists")) {
            assertThat(MasterList.read(Files.readAllBytes(file)).certificates())
                    .allMatch(member -> held.contains(member.fingerprint()));
        }
        assertThat(desk.store().crls(null))
                .extracting(Store.Crl::entries)
                .containsExactlyInAnyOrder(18, 0, 3, 0, 0, 423, 0, 2);
        assertThat(desk.office.count("store_certificates where kind = 'document-signer' and signed_by <> '{}'"))
                .isEqualTo(429);
        assertThat(desk.trust().anchors(null, "trusted")).isEmpty();
    }

    @Order(3)
    @Test
    void oddCertificatesAreKeptAndFlagged() throws IOException {
        for (Path file : files("certs/odd")) {
            assertThat(desk.store().importFile(file).counts().flagged())
                    .as("%s", file)
                    .isEqualTo(1);
            assertThat(desk.store().object(fingerprint(file))).isEqualTo(Files.readAllBytes(file));
            assertThat(desk.trust().anchor(fingerprint(file)).country()).matches("[A-Z]{2}");
        }
    }

    @Order(4)
    @ParameterizedTest
    @CsvSource({
        "de-2024-08-07, de-2026-01-08, 82, 42, 499",
        "de-2026-01-08, de-2026-05-28, 25, 18, 563",
        "nl-2025-07-30, nl-2026-07-23, 43, 26, 368",
        "icao-2023-03-10, icao-2025-04-01, 132, 0, 372",
        "de-2026-05-28, nl-2026-07-23, 39, 216, 372"
    })
    void twoListsDifferAsRecorded(String from, String to, int added, int removed, int inBoth) {
        Store.Difference difference =
                desk.store().diff(summary(from).fingerprint(), summary(to).fingerprint(), 180);

        assertThat(List.of(difference.added().size(), difference.removed().size(), difference.inBoth()))
                .containsExactly(added, removed, inBoth);
    }

    @Order(5)
    @Test
    void trustFollowsTwoRolloversAndIcaosListOf2023IsValidWithAWarning() throws IOException {
        confirm("certs/id-csca-2010.cer", "certs/un-csca-2.pem");

        assertThat(desk.trust()
                        .anchor(fingerprint(PublicData.path("certs/id-csca-2020.cer")))
                        .status())
                .isEqualTo("trusted");
        assertThat(summary("icao-2025-04-01").status()).isEqualTo("current");
        assertThat(summary("icao-2023-03-10").status()).isEqualTo("superseded");
        assertThat(summary("icao-2023-03-10").warnings())
                .singleElement()
                .asString()
                .contains("NULL");
    }

    @Order(6)
    @Test
    void acceptingGermanysListTrustsItsMembersAndTheirCrls() throws IOException {
        confirm("certs/de-csca-07.cer");

        desk.office.approve(
                desk.trust().requestTrustList(summary("de-2026-05-28").fingerprint()));

        assertThat(desk.store()
                        .diff("store", summary("de-2026-05-28").fingerprint(), 0)
                        .added())
                .isEmpty();
        assertThat(desk.store().crls(null))
                .filteredOn(crl -> !crl.status().equals("current"))
                .extracting(Store.Crl::country, Store.Crl::number)
                .containsExactly(tuple("DE", "2"));
        assertThat(desk.trust().freshness())
                .filteredOn(csca -> csca.country().equals("CN") && csca.crl() != null)
                .extracting(csca -> csca.crl().number())
                .containsExactlyInAnyOrder("64", "6059");
    }

    @Order(7)
    @ParameterizedTest
    @CsvSource({"bsi-tr03105-5, 5", "bsi-2008, 4"})
    void bsisSpecimensAreSoundAndTheirIssuersUnknown(String set, int matching) throws IOException {
        Trust.Verification answer = desk.verify(
                DocumentFolder.read(PublicData.path("sod/" + set)),
                Instant.parse(set.equals("bsi-2008") ? "2008-06-01T00:00:00Z" : "2014-01-01T00:00:00Z"));

        assertThat(answer.result()).as("%s", answer.reasons()).isEqualTo("issuer-unknown");
        assertThat(answer.steps())
                .filteredOn(step -> step.detail().contains("matches its hash"))
                .hasSize(matching);
    }

    @Order(8)
    @Test
    void etsisSpecimenHasAWholeChain() throws IOException {
        desk.store().importFile(PublicData.path("sod/etsi-2011/csca.cer"));
        confirm("sod/etsi-2011/csca.cer");
        DocumentFiles files =
                DocumentFiles.empty().with(ElementaryFile.SOD, PublicData.bytes("sod/etsi-2011/EF.SOD.bin"));
        for (ElementaryFile file :
                List.of(ElementaryFile.DG1, ElementaryFile.DG2, ElementaryFile.DG3, ElementaryFile.DG4)) {
            files = files.with(file, PublicData.bytes("sod/bsi-2008/" + file.fileName()));
        }
        Instant then = Instant.parse("2012-01-01T00:00:00Z");

        assertThat(desk.verify(files, then).reasons()).isEmpty();
        assertThat(desk.verify(files.with(ElementaryFile.DG14, PublicData.bytes("sod/bsi-2008/DG14.bin")), then)
                        .reasons())
                .containsExactly("DG14 does not match its hash in EF.SOD");
    }

    private static void confirm(String... names) throws IOException {
        var fingerprints = new ArrayList<String>();
        for (String name : names) {
            fingerprints.add(fingerprint(PublicData.path(name)));
        }
        desk.office.approve(desk.trust().requestTrust(fingerprints));
    }

    private static Store.SignedList summary(String name) {
        return desk.store().importFile(list(name)).lists().getFirst();
    }

    private static Path list(String name) {
        return PublicData.path("masterlists/" + name + ".ml");
    }

    private static String fingerprint(Path certificate) throws IOException {
        return Certificate.read(Files.readAllBytes(certificate)).fingerprint();
    }

    private static List<Path> files(String folder) throws IOException {
        try (Stream<Path> all = Files.walk(PublicData.path(folder))) {
            return all.filter(Files::isRegularFile).sorted().toList();
        }
    }
}
