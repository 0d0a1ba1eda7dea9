package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Restores.crlStatus;
import static org.chancery.service.Restores.putBack;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The end of the stop after a restore, in a browser. */
class ConsoleRestorationTest {
    @Tag("slow")
    @Test
    void theConsoleLeadsOfficersThroughAForgottenRollover() throws IOException {
        try (Office office = Office.utopia()) {
            Works works = office.facilitySigningWith("ECDSA-P256");
            office.requester.csca().issueCrl("classical");
            var copy = new DatabaseCopy(office);
            office.approve(
                    office.requester.csca().requestKey(Office.key("ECDSA-P384").activeAtOnce()));
            works.revoke(works.signers().getFirst(), true);
            Path crl = Desk.file(
                    "last.crl", office.requester.csca().crls().getLast().encoded());
            Path link = Desk.file(
                    "link.cer",
                    office.http(null).get("/published/links/classical.cer").body());
            putBack(copy, office);

            Browser browser = Browser.of(Visitor.officer(office, "officer-1"))
                    .open("/console")
                    .press("Signing is stopped after a restore")
                    .check("restoration");
            assertThat(browser.text()).contains("Number 2", "classical, generation 2");
            assertThat(browser.upload("Last published CRLs", crl)
                            .press("Ask for approval")
                            .text())
                    .contains("the link certificate");
            browser.upload("Last published CRLs", crl).upload("Forgotten certificates", link);
            assertThat(browser.press("Ask for approval").text()).contains("active key");
            browser.tick("The last CRL").upload("Last published CRLs", crl).upload("Forgotten certificates", link);
            assertThat(browser.press("Ask for approval")
                            .check("restoration-ceremony")
                            .text())
                    .contains("KEY IS FORGOTTEN");
            office.approve(office.requester
                    .ceremonies()
                    .get(UUID.fromString(browser.path().replaceFirst(".*/", ""))));

            assertThat(browser.open("/console/keys/restoration").text()).contains("Signing is not stopped");
            assertThat(crlStatus(office)).isEqualTo(503);
            office.pass(Duration.ofDays(2));
            assertThat(office.requester.csca().crls().getLast().number()).isEqualTo(3);
        }
    }
}
