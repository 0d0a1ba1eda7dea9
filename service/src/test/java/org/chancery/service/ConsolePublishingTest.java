package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.chancery.icao.cms.MasterList;
import org.chancery.testkit.Slapd;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** Publishing in Chromium, in an installation that has no list signer at first. */
@Tag("slow")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ConsolePublishingTest {
    private static final String PATH = "/console/pkd/publishing";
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
    @Order(1)
    void withNothingPublishedEachPageSaysHowToBegin() {
        Browser browser = officer();
        for (String page : List.of("", "/deviation-lists", "/signers", "/directories")) {
            assertThat(browser.open(PATH + page)
                            .check("publishing" + page.replace('/', '-') + "-empty")
                            .texts(".empty"))
                    .as(page)
                    .isNotEmpty();
        }
    }

    @Test
    void aMasterListIsSignedByANewSignerServedAtItsAddressAndShownAsBehindOnceTrustChanges() {
        Browser browser =
                officer().open(PATH).press("Make one").press("New list signer").check("publishing-signer-form");
        browser.select("Algorithm", "ECDSA-P256")
                .select("Vault", Office.CLASSICAL)
                .press("Continue");
        assertThat(browser.text()).contains("Awaits its certificate");
        office.certify(office.requester.pkd().listSigners().getLast().id());

        Abroad first = trusted(Abroad.csca("AQ", "CSCA", "ECDSA-P256"));
        browser.open(PATH)
                .press("Sign the conformant list")
                .tick("Trusted foreign ones too")
                .fill("Except these", "France")
                .press("Ask for approval");
        assertThat(browser.check("publishing-list-refused").value("Except these"))
                .isEqualTo("France");
        assertThat(browser.texts(".field .fault")).singleElement().asString().contains("two letters");
        approve(browser.fill("Except these", "fr, NL").press("Ask for approval"));

        browser.open(PATH).check("publishing");
        assertThat(browser.text()).contains("Up to date", "all countries except FR, NL");
        byte[] served = office.http(null)
                .get(browser.address("/published/master-lists/conformant.ml"))
                .body();
        assertThat(MasterList.read(served).certificates()).hasSize(2).contains(first.certificate());
        assertThat(Visitor.officer(office, "officer-1")
                        .get(browser.address("Download"))
                        .body())
                .isEqualTo(served);

        trusted(Abroad.csca("BV", "CSCA", "ECDSA-P256"));
        assertThat(browser.open(PATH).check("publishing-behind").text()).contains("must be signed anew");
        assertThat(browser.press("Sign the conformant list").value("Except these"))
                .isEqualTo("FR, NL");
    }

    @Test
    void aDeviationIsDeclaredAndWithdrawnBySignersThatARotationMakes() {
        Browser browser =
                officer().open(PATH + "/signers/new").tick("Deviation lists").tick("A rotation");
        approve(browser.select("Algorithm", "ECDSA-P256")
                .select("Vault", Office.CLASSICAL)
                .press("Continue"));
        office.certify(office.requester.pkd().listSigners().getLast().id());
        assertThat(browser.open(PATH + "/signers").check("publishing-signers").text())
                .contains("Rotations", "May sign");
        assertThat(browser.unfold("Stop").press("Yes, stop").text()).doesNotContain("Rotations");

        browser.open(PATH + "/deviation-lists")
                .press("Declare a deviation")
                .select("What is wrong", "A data group's hash");
        browser.fill("Document numbers", "X1234567\nX1234568")
                .press("Ask for approval")
                .check("publishing-deviation-refused");
        assertThat(browser.texts(".field:has(.fault) label"))
                .singleElement()
                .asString()
                .startsWith("Field or file");
        assertThat(browser.value("Document numbers")).isEqualTo("X1234567\nX1234568");
        approve(browser.fill("Field or file", "DG2").press("Ask for approval"));
        assertThat(browser.open(PATH + "/deviation-lists")
                        .check("publishing-deviations")
                        .text())
                .contains("hash is wrong: DG2", "2 document numbers");

        approve(browser.tick("Withdraw").press("Ask to sign the list anew"));
        assertThat(office.requester.pkd().deviations()).isEmpty();
    }

    @Test
    void aDirectoryThatIsDownShowsHowFarBehindItIsUntilItCatchesUp() throws IOException {
        try (Slapd slapd = new Slapd(folder)) {
            slapd.close();
            Visitor administrator = Visitor.withRole(office, "administrator");
            Browser browser =
                    Browser.of(administrator).open(PATH + "/directories").press("Add a directory");
            browser.fill("Name", "borders")
                    .fill("Address", slapd.url())
                    .fill("Bind DN", "nobody")
                    .fill("Password", Slapd.PASSWORD)
                    .press("Save");
            assertThat(browser.check("publishing-directory-refused").value("Address"))
                    .isEqualTo(slapd.url());
            assertThat(browser.value("Password")).isEmpty();
            browser.fill("Bind DN", Slapd.ADMINISTRATOR)
                    .fill("Password", Slapd.PASSWORD)
                    .press("Save");

            office.pass(Duration.ofMinutes(1));
            assertThat(browser.open(PATH + "/directories")
                            .check("publishing-directories")
                            .text())
                    .contains("Behind", "changes waiting", "Next try");

            slapd.start();
            browser.press("Send all anew");
            office.pass(Duration.ofMinutes(1));
            assertThat(browser.open(PATH + "/directories").text()).contains("Up to date");
            byte[] ldif = administrator
                    .get(PATH + "/directories/ldif?edition=conformant&reach=own")
                    .body();
            assertThat(Bureau.objects(slapd)).isNotEmpty().containsExactlyInAnyOrderElementsOf(Bureau.objects(ldif));
            assertThat(browser.unfold("Remove").press("Yes, remove").texts(".empty"))
                    .isNotEmpty();
        }
    }

    private static Abroad trusted(Abroad csca) {
        office.requester
                .store()
                .importFile(Desk.file("one.cer", csca.certificate().encoded()));
        office.approve(office.requester.trust().requestTrust(List.of(csca.fingerprint())));
        return csca;
    }

    private static void approve(Browser requested) {
        assertThat(requested.path()).as(requested.text()).startsWith("/console/approvals/");
        office.approve(office.requester.ceremonies().list().getLast());
    }

    private static Browser officer() {
        return Browser.of(Visitor.officer(office, "officer-1"));
    }
}
