package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Ceremonies;
import org.chancery.client.Signer;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.testkit.ForeignCsca;
import org.chancery.testkit.OpenSsl;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An officer's work with keys, in an installation of its own that has only the classical line at first. */
@Tag("slow")
class ConsoleKeysTest {
    private static Office office;

    @TempDir
    Path folder;

    @BeforeAll
    static void open() {
        office = Office.utopia();
    }

    @AfterAll
    static void close() {
        office.close();
    }

    @Test
    void aRolloverToMlDsaIsAskedForByOneOfficerAndApprovedByAnother() {
        Browser first = as("officer-1").open("/console/keys").press("Start a rollover");
        first.select("Algorithm", "ML-DSA-87")
                .select("Vault", Office.POST_QUANTUM)
                .check("rollover");
        String ceremony = first.press("Ask for approval").check("ceremony-own").path();

        assertThat(first.text()).contains("ML-DSA-87", "A link to it is signed by", "you cannot approve it");
        assertThat(first.texts("main button")).doesNotContain("Approve");
        String digest = office.requester.ceremonies().list().getLast().digest();
        Http.Answer own = Visitor.officer(office, "officer-1")
                .post(ceremony + "/approval", "digest", digest, "code", office.code("officer-1"));
        assertThat(own.status()).isEqualTo(403);
        assertThat(own.text()).contains("another officer must approve it");

        Browser second =
                as("officer-2").open("/console/approvals").check("approvals").open("/console/overview");
        second.press("Make a CSCA key").check("ceremony").fill("Code", "000000").press("Approve");
        assertThat(second.texts(".field .fault")).singleElement().asString().contains("not the code");
        approve(second).check("ceremony-done").press("See the result").check("generation");

        second.fill("Where the backup is", "Safe 2").press("Record the backup");
        second.fill("How they were notified", "By diplomatic note")
                .press("Record the notice")
                .press("Ask for approval");
        assertThat(second.text()).contains("90 days' notice");
        String activation = second.check("generation-notified")
                .tick("Activate before")
                .press("Ask for approval")
                .path();
        Browser browser = as("officer-1")
                .open(activation)
                .fill("Code", office.code("officer-1"))
                .press("Approve");

        assertThat(office.requester.csca().keys().getLast())
                .matches(key ->
                        key.algorithm().equals("ML-DSA-87") && key.state().equals("active") && key.link() != null);
        assertThat(browser.press("Ceremony record").check("ceremony-record").text())
                .contains("requested by officer-2", "approved by officer-1", "Signatures");
        office.facilitySigningWith("ML-DSA-44").passport();
        assertThat(browser.open("/console/keys").check("keys").text()).contains("Link to generation 1");
    }

    @Test
    void aRevocationShowsItsImpactToBothOfficersAndReachesTheCrl() {
        Works works = office.facilitySigningWith("ECDSA-P256");
        Stream.generate(works::passport).limit(3).forEach(_ -> {});
        Signer.DocumentSigner signer = works.signers().getFirst();

        Browser first =
                as("officer-1").open("/console/keys/signers/" + signer.id()).check("signer");

        assertThat(first.text()).contains("3 unexpired");
        first.unfold("Suspend it").fill("Reason", "The HSM's seal is broken").press("Suspend now");
        assertThat(works.signers().getFirst().state()).isEqualTo("suspended");
        first.press("Revoke")
                .tick("Issue the CRL at once")
                .press("Ask for approval")
                .check("revocation");
        assertThat(first.text()).contains("3 unexpired documents will fail", "Reason: is needed");
        String ceremony = first.fill("Reason", "The key was exposed")
                .press("Ask for approval")
                .path();

        Browser second = as("officer-2").open(ceremony).check("ceremony-revocation");
        assertThat(second.text())
                .contains("3 unexpired documents will fail", "The key was exposed", "EVEN WITHIN 48 HOURS");
        assertThat(approve(second).press("See the result").check("certificate").text())
                .contains("Revoked for good");

        assertThat(works.signers().getFirst().state()).isEqualTo("revoked");
        String link = second.open("/console/keys/crls").check("crls").address("Download classical");
        Crl crl = Crl.read(Visitor.officer(office, "officer-2").get(link).body());
        assertThat(crl.entries())
                .extracting(Crl.Entry::serial)
                .contains(Certificate.read(signer.certificate()).serial());
    }

    @Test
    void aCsrFromOpenSslIsCertifiedAndItsMarkupStaysText() throws IOException {
        String name = "<img src=x onerror=alert(1)>\"'&amp;";
        Path csr = folder.resolve("ds.csr");
        OpenSsl.run(
                        "req",
                        "-new",
                        "-newkey",
                        "rsa:3072",
                        "-noenc",
                        "-keyout",
                        folder.resolve("ds.key"),
                        "-subj",
                        "/C=UT/CN=" + name,
                        "-out",
                        csr)
                .succeeded();

        Browser browser = as("officer-1").open("/console/keys/requests").press("Upload a CSR");
        browser.upload("Certificate request", Files.writeString(folder.resolve("notes.txt"), "no request"))
                .press("Ask for approval");
        assertThat(browser.check("csr").texts(".field .fault")).hasSize(1);
        String ceremony = browser.upload("Certificate request", csr)
                .press("Ask for approval")
                .path();
        browser = approve(as("officer-2").open(ceremony));

        for (String page : List.of(
                ceremony, ceremony + "/record", "/console/audit", "/console/keys", "/console/keys/certificates")) {
            assertThat(browser.open(page).text()).as(page).contains("alert(1)");
            assertThat(browser.texts("main img")).as(page).isEmpty();
        }
        String file = browser.check("certificates").press("<img").address("Download PEM");
        Path pem = Files.write(
                folder.resolve("ds.pem"),
                Visitor.officer(office, "officer-2").get(file).body());
        assertThat(browser.texts("h1")).containsExactly(name);
        assertThat(OpenSsl.run("x509", "-in", pem, "-noout", "-subject").succeeded())
                .contains("onerror");
    }

    @Test
    void aForeignCertificateIsDecodedWithItsFindings() {
        ForeignCsca foreign = ForeignCsca.make(folder, "ut", office.clock.instant());

        Browser browser = Browser.of(Visitor.withRole(office, "auditor")).open("/console/keys/decoder");
        browser.upload("Certificate", foreign.certificate()).press("Decode").check("decoder");

        assertThat(browser.text()).contains("Republic of Utopia");
        assertThat(browser.texts(".badge.bad")).contains("Error");
    }

    @Test
    void aRotationGoesOnUnderAStandingApprovalAndTheOverviewShowsHowLongItsKeysLast() {
        Works works = office.facility();
        Browser browser = as("officer-1")
                .open("/console/keys/signers")
                .press("New signer")
                .tick("A rotation");
        browser.select("Facility", works.name).select("Algorithm", "ECDSA-P256").select("Vault", Office.CLASSICAL);
        browser.unfold("Limits")
                .fill("Most documents", "many")
                .press("Continue")
                .check("signer-new");
        assertThat(browser.value("Most documents")).isEqualTo("many");
        approveLast(browser.fill("Most documents", "1,000").press("Continue"));

        browser.open("/console/keys/requests")
                .check("requests")
                .open("/console/keys/requests/" + works.signers().getFirst().id());
        browser.check("request").fill("At most this many keys", "4").fill("For at most", "365");
        approveLast(browser.press("Ask for a standing approval"));
        works.results(works.submit(Works.hashed(100)), false);

        assertThat(browser.open("/console/keys/requests")
                        .check("requests-standing")
                        .text())
                .contains("1 of 4", "In force");
        browser.open("/console/keys/signers").check("signers");
        assertThat(Browser.of(Visitor.withRole(office, "operator"))
                        .open("/console/overview")
                        .check("overview-operator")
                        .texts("tr"))
                .filteredOn(row -> row.startsWith(works.name + "\n"))
                .singleElement()
                .asString()
                .contains("9 days", "At the current rate", "900 of 1,000");
        enrolAgent(works, "line-1");
        browser = as("officer-1").open("/console/overview").check("overview");
        assertThat(browser.open("/console/access/agents").check("access-agents").text())
                .contains("line-1", "station-1");
        enrolAgent(works, "line-2");
        browser.await("line-2").check("access-agents-renewed");
    }

    private static void enrolAgent(Works works, String name) {
        String enrolment = """
                {"journal": "%s", "name": "%s", "encoders": [{"name": "station-1", "kind": "virtual"}]}
                """.formatted(UUID.randomUUID(), name);
        assertThat(office.http(works.token)
                        .post("/api/v1/encoding/agents", enrolment)
                        .status())
                .isEqualTo(200);
    }

    private static Browser as(String officer) {
        return Browser.of(Visitor.officer(office, officer));
    }

    private static Browser approve(Browser second) {
        second.fill("Code", office.code("officer-2")).press("Approve");
        assertThat(second.texts(".notice")).containsExactly("It is approved and done.");
        return second;
    }

    /** The ceremony that the page shows, by the API. */
    private static void approveLast(Browser browser) {
        Ceremonies.Ceremony last = office.requester.ceremonies().list().getLast();
        assertThat(browser.path()).as(browser.text()).endsWith(last.id().toString());
        office.approve(last);
    }
}
