package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class ConsoleMigrationTest {
    private static final String MIGRATION = "/console/migration";

    @Test
    void aRehearsalShowsWhichModesAChipCannotHold() {
        Visitor officer = Visitor.officer(Office.shared(), "officer-1");

        Http.Answer page = officer.post(
                MIGRATION + "/rehearsal",
                "classicalCsca",
                "ECDSA-P256",
                "classicalDs",
                "ECDSA-P256",
                "postQuantumCsca",
                "ML-DSA-65",
                "postQuantumDs",
                "ML-DSA-44",
                "chip",
                "small,capacity=25000");

        assertThat(page.text())
                .containsOnlyOnce("bytes spare")
                .contains("ML-DSA-44 under ML-DSA-65", "capacity of 25,000");
    }

    @Test
    @Tag("slow")
    void aModeIsChosenByOneOfficerAndHoldsOnceAnotherApproves() {
        try (Office office = Office.utopia()) {
            Browser browser = Browser.of(Visitor.officer(office, "officer-1"));
            assertThat(browser.open(MIGRATION).check("migration-empty").text())
                    .contains("No mode has been set", "ICAO conformant", "Experimental");
            browser.press("Year by year").check("migration-years-empty");
            Works works = office.facilitySigningWith("ECDSA-P256");
            works.passport();

            browser.open(MIGRATION)
                    .press("Choose hybrid-2")
                    .fill("Type of document", "P")
                    .press("Ask for approval")
                    .check("migration-mode");
            assertThat(browser.text()).contains("would stop " + works.name);
            assertThat(browser.value("Type of document")).isEqualTo("P");

            office.approve(
                    office.requester.csca().requestKey(Office.key("ML-DSA-65").activeAtOnce()));
            works.certifiedSigner("ML-DSA-44", 100);
            String ceremony = browser.press("Ask for approval").path();
            assertThat(works.sign(Works.hashed()).mode()).isEqualTo("classical");

            browser = Browser.of(Visitor.officer(office, "officer-2")).open(ceremony);
            assertThat(browser.text()).contains("are signed in the mode hybrid-2");
            browser.fill("Code", office.code("officer-2")).press("Approve");
            assertThat(works.sign(Works.hashed()).mode()).isEqualTo("hybrid-2");

            assertThat(browser.open(MIGRATION).check("migration").texts(".modes > :last-child"))
                    .singleElement()
                    .asString()
                    .contains("In use at " + works.name);
            int lastExpiry = LocalDate.now(office.clock).getYear() + 10;
            assertThat(browser.press("Year by year").check("migration-years").text())
                    .contains("33%", "End of " + lastExpiry);
            rehearse(browser);

            browser = Browser.of(Visitor.withRole(office, "auditor")).open(MIGRATION);
            assertThat(browser.text()).contains("Hybrid-2").doesNotContain("Choose", "Rehearsal");
        }
    }

    private static void rehearse(Browser browser) {
        browser.press("Rehearsal")
                .fill("Chip", "<b>acme</b>")
                .tick("Measure")
                .press("Rehearse")
                .check("migration-rehearsal-refused");
        assertThat(browser.value("Chip")).isEqualTo("<b>acme</b>");

        browser.fill("Chip", "acme,capacity=31000").press("Rehearse").check("migration-rehearsal");
        assertThat(browser.text()).contains("more than the chip's capacity of 31,000", "Bare signing rate");
    }
}
