package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.chancery.client.Trust;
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
import org.junit.jupiter.api.io.TempDir;

/** The PKD desk's day in Chromium, in an installation that plays only the PKD and is empty at first. */
@Tag("slow")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ConsolePkdTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)><b>CSCA</b>";
    private static Desk desk;

    @TempDir
    Path folder;

    @BeforeAll
    static void open() {
        desk = new Desk();
    }

    @AfterAll
    static void close() {
        desk.office.close();
    }

    @Test
    @Order(1)
    void anEmptyPkdSaysWhatBelongsOnEachPage() {
        Browser browser = as("officer-1");
        for (String page :
                List.of("", "/certificates", "/imports", "/lists", "/trust", "/crls", "/analysis", "/countries/FR")) {
            assertThat(browser.open("/console/pkd" + page)
                            .check("pkd" + page.replace('/', '-') + "-empty")
                            .texts(".empty"))
                    .as(page)
                    .isNotEmpty();
        }
        assertThat(browser.open("/console/verify").check("verify-empty").text()).contains("No CSCA is trusted yet");
    }

    @Test
    @Order(2)
    void theGermanMasterListIsSeenBeforeItIsImportedAndTrustedByTwoOfficers() {
        Path list = PublicData.path("masterlists/de-2026-05-28.ml");
        String csca = Certificate.read(PublicData.bytes("certs/de-csca-07.cer")).fingerprint();

        Browser first = as("officer-1")
                .open("/console/pkd/imports")
                .upload("File", list)
                .press("Show what it changes");
        assertThat(first.check("pkd-preview").text())
                .contains("588, of 112 countries", "375 self-signed, 201 links", "Not trusted here: 588 certificates");
        assertThat(desk.office.count("store_certificates")).isZero();

        String listPage = first.press("Import it")
                .check("pkd-import")
                .press("Review the list")
                .check("pkd-list-uncounted")
                .path();
        assertThat(first.texts("main button")).doesNotContain("Ask to trust its members");
        first.press("See the CSCA key behind it")
                .fill("The SHA-256 fingerprint", "ab".repeat(32))
                .press("Ask to trust it")
                .check("pkd-key-refused");
        assertThat(first.texts(".field .fault")).singleElement().asString().contains("do not trust the key");
        assertThat(first.value("The SHA-256 fingerprint")).isEqualTo("ab".repeat(32));
        approve(first.fill("The SHA-256 fingerprint", csca.toUpperCase(Locale.ROOT))
                .press("Ask to trust it"));

        first = as("officer-1")
                .open(listPage)
                .check("pkd-list")
                .unfold("Not trusted here")
                .tick("Leave out");
        String ceremony = first.press("Ask to trust its members").path();
        assertThat(first.text()).contains("588 certificates of 112 countries", "Left out");
        Browser second = as("officer-2").open(ceremony).press("See what it is about");
        assertThat(second.path()).isEqualTo(listPage);
        approve(second.open(ceremony));

        String fingerprint = Bureau.fingerprint(PublicData.bytes("masterlists/de-2026-05-28.ml"));
        assertThat(desk.store().diff("store", fingerprint, 0).inBoth())
                .as("all but the key that was left out")
                .isBetween(581, 587);
        Browser auditor = Browser.of(Visitor.withRole(desk.office, "auditor"))
                .open("/console/pkd")
                .check("pkd");
        assertThat(auditor.texts("tbody tr")).hasSize(50);
        auditor.fill("Name or code", "germ").press("Search").press("Germany").check("pkd-country");
        assertThat(auditor.text()).contains("A chain of", "Trusted, linked from key 1");
        assertThat(auditor.open("/console/pkd/keys/" + csca).check("pkd-key").texts("main button"))
                .isEmpty();
        assertThat(auditor.open("/console/pkd/trust").text())
                .contains("Confirmed a key", "certificates of a list", "officer-1, officer-2");

        List<String> page = auditor.open("/console/pkd/certificates")
                .check("pkd-certificates")
                .texts("tbody tr");
        assertThat(auditor.press("Next page").texts("tbody tr")).hasSize(50).isNotEqualTo(page);
        auditor.fill("Subject", "CSCA-GERMANY").select("Kind", "CSCA root").press("Search");
        assertThat(auditor.texts("tbody tr"))
                .isNotEmpty()
                .allMatch(row -> row.contains("Germany") && row.contains("CSCA root"));
        auditor.fill("Subject", csca.substring(0, 10))
                .press("Search")
                .press("csca-germany")
                .check("pkd-certificate");
        assertThat(auditor.path()).endsWith(csca);

        auditor.open(listPage).press("Analyse").check("pkd-analysis");
        assertThat(auditor.texts(".tiles dd")).startsWith("588", "112");
        assertThat(Visitor.withRole(desk.office, "auditor")
                        .get(auditor.address("Export as CSV"))
                        .text())
                .contains("RSA-4096,357");
        assertThat(auditor.fill("Exposure in", "1066").press("Show").texts(".field .fault"))
                .singleElement()
                .asString()
                .contains("2000 to 2200");
        auditor.open("/console/pkd/imports")
                .check("pkd-imports")
                .open("/console/pkd/lists")
                .check("pkd-lists");
    }

    @Test
    void aGoodDocumentPassesEveryStepAndATamperedOneSaysWhereItFails() throws IOException {
        Abroad state = desk.trusting(Abroad.state());
        desk.take(state.crl(190));
        DocumentFiles good = state.documentSigner("ECDSA-P256").passport();

        Browser operator = Browser.of(Visitor.withRole(desk.office, "operator"));
        long records = desk.office
                .sql()
                .sql("select max(id) from audit_records")
                .query(Long.class)
                .single();
        operator.open("/console/verify").check("verify");
        assertThat(verify(operator, good).check("verify-valid").texts(".verdict strong"))
                .containsExactly("Valid");
        assertThat(operator.texts("tbody .badge")).hasSizeGreaterThan(8).containsOnly("Passed");

        verify(operator.press("Verify another"), good.with(ElementaryFile.DG2, new byte[] {0x75, 1, 0}))
                .check("verify-tampered");
        assertThat(operator.texts(".verdict"))
                .singleElement()
                .asString()
                .startsWith("Not valid")
                .contains("DG2");
        assertThat(operator.texts("tbody tr"))
                .filteredOn(row -> row.contains("Failed"))
                .singleElement()
                .asString()
                .startsWith("Data group hashes");
        assertThat(operator.text()).doesNotContain("ERIKSSON", "L898902C3");

        verify(
                operator.press("Verify another"),
                Abroad.state().documentSigner("ECDSA-P256").passport());
        assertThat(operator.texts(".verdict")).singleElement().asString().startsWith("Cannot tell: the issuer");
        verify(operator.press("Verify another"), good.with(ElementaryFile.SOD, new byte[] {0x77, 9}));
        assertThat(operator.texts(".verdict strong")).containsExactly("Not valid");

        operator.press("Verify another")
                .unfold("Date and policy")
                .tick("Require post-quantum")
                .press("Verify");
        assertThat(operator.check("verify-refused").texts(".field .fault"))
                .singleElement()
                .asString()
                .contains("EF.SOD.bin");
        assertThat(verify(operator, good).texts("tbody tr"))
                .anyMatch(row -> row.startsWith("Post-quantum policy Failed"));
        assertThat(desk.office
                        .sql()
                        .sql("select count(*) from audit_records where id > ? and actor <> 'system'")
                        .param(records)
                        .query(Long.class)
                        .single())
                .isZero();
    }

    @Test
    void aForeignSubjectWithMarkupStaysTextFromItsImportToItsDistrust() {
        Abroad hostile = Abroad.csca("AQ", MARKUP, "ECDSA-P256");
        Browser browser = as("officer-1")
                .open("/console/pkd/imports")
                .upload("File", Desk.file("<b>.cer", hostile.certificate().encoded()))
                .press("Show what it changes");
        assertOnlyText(browser);
        browser.press("Import it")
                .open("/console/pkd/trust")
                .unfold("Confirm keys")
                .fill("SHA-256 fingerprints", hostile.fingerprint());
        approve(browser.press("Ask to trust them"));

        browser = as("officer-1");
        for (String page : List.of(
                "countries/AQ",
                "certificates?country=AQ",
                "certificates/" + hostile.fingerprint(),
                "trust",
                "keys/" + hostile.fingerprint())) {
            assertOnlyText(browser.open("/console/pkd/" + page));
        }
        approve(browser.check("pkd-markup")
                .unfold("Distrust this key")
                .fill("Reason", "Its name is an attack")
                .press("Ask to distrust it"));
        assertThat(desk.anchor(hostile).status()).isEqualTo("distrusted");
    }

    @Test
    void aRequirementThatIsRefusedKeepsWhatWasTypedAndOneThatIsApprovedCanBeLifted() {
        Visitor officer = Visitor.officer(desk.office, "officer-1");
        Browser browser = as("officer-1")
                .open("/console/pkd/trust")
                .unfold("Require post-quantum")
                .fill("Country", "Atlantis")
                .press("Ask to require them");
        assertThat(browser.check("pkd-trust-refused").value("Country")).isEqualTo("Atlantis");
        assertThat(officer.post("/console/pkd/trust/requirements", "country", "Atlantis", "from", "2040-01-01")
                        .text())
                .contains("a country is two letters", "2040-01-01");

        approve(browser.open(officer.post("/console/pkd/trust/requirements", "country", "NZL", "from", "2040-01-01")
                .header("Location")));
        assertThat(desk.trust().requirements())
                .extracting(Trust.Requirement::country)
                .containsExactly("NZ");
        approve(as("officer-1").open("/console/pkd/trust").check("pkd-trust").press("Ask to lift it"));
        assertThat(desk.trust().requirements()).isEmpty();
    }

    @Test
    void anAdministratorApprovesACrlSourceAndSeesWhatItServed() throws IOException {
        byte[] crl = desk.trusting(Abroad.state()).crl(190).encoded();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        server.createContext("/csca.crl", exchange -> {
            try (exchange) {
                exchange.sendResponseHeaders(200, crl.length);
                exchange.getResponseBody().write(crl);
            }
        });
        server.start();
        try {
            String host = "http://127.0.0.1:" + server.getAddress().getPort();
            Browser browser =
                    Browser.of(Visitor.withRole(desk.office, "administrator")).open("/console/pkd/crls");
            browser.unfold("Approve an address")
                    .fill("Address", host + "/csca.crl")
                    .fill("Hours", "9000")
                    .press("Approve the address");
            assertThat(browser.value("Address")).isEqualTo(host + "/csca.crl");
            browser.fill("Hours", "6").press("Approve the address").press("Fetch now", "/csca.crl");
            assertThat(browser.text()).contains("A current CRL came", "Working", "Fetched by itself");

            browser.unfold("Approve an address")
                    .fill("Address", host + "/gone.crl")
                    .press("Approve the address")
                    .press("Fetch now", "/gone.crl");
            assertThat(browser.check("pkd-crls").text()).contains("Failing", "404");
            browser.unfold("Remove").press("Yes, remove").unfold("Remove").press("Yes, remove");
            assertThat(desk.office.count("crl_sources")).isZero();
        } finally {
            server.stop(0);
        }
    }

    private Browser verify(Browser browser, DocumentFiles files) throws IOException {
        Path document = Files.createTempDirectory(folder, "document");
        DocumentFolder.write(document, files);
        return browser.upload(
                        "The chip's files",
                        files.byName().keySet().stream().map(document::resolve).toArray(Path[]::new))
                .press("Verify");
    }

    private static void assertOnlyText(Browser browser) {
        assertThat(browser.text()).as(browser.path()).contains("img src");
        assertThat(browser.texts("main img, main b")).as(browser.path()).isEmpty();
    }

    /** The second officer approves the ceremony whose page is open. */
    private static void approve(Browser requested) {
        String ceremony = requested.path();
        assertThat(ceremony).as(requested.text()).startsWith("/console/approvals/");
        assertThat(as("officer-2")
                        .open(ceremony)
                        .fill("Code", desk.office.code("officer-2"))
                        .press("Approve")
                        .texts(".title .badge"))
                .containsExactly("Done");
    }

    private static Browser as(String officer) {
        return Browser.of(Visitor.officer(desk.office, officer));
    }
}
