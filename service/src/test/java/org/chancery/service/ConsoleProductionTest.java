package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Encoding;
import org.chancery.intake.Specimens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A day at a print facility, in Chromium, on an installation of its own that starts empty. */
@Tag("slow")
class ConsoleProductionTest {
    private static final String HOSTILE = "<img src=x onerror=alert(1)>";
    private static final String BATCHES = "/console/batches";

    @TempDir
    private Path folder;

    @Test
    void aCsvWithABadRowIsCorrectedAndRunToChipsAndAnAuditorCanChangeNothing() throws IOException {
        try (Office office = Office.utopia()) {
            Browser browser = Browser.of(Visitor.withRole(office, "clerk"));
            browser.open(BATCHES).check("batches-empty");
            browser.press("Spoiled chips").check("batches-spoils-empty");
            assertThat(browser.open(BATCHES + "/new")
                            .check("batches-upload-empty")
                            .text())
                    .contains("No facility takes uploads");

            Works works = office.facilitySigningWith("ECDSA-P256");
            String batch = uploadAndCorrect(browser, works, office);
            steer(browser, works);
            Encoding line = works.client().encoding();
            lookAtAHolder(browser, batch);

            writeChipsAndSpoilOne(line, office);
            assertThat(browser.open(batch).check("batches-progress").text()).contains("4 of 6", "an hour", "left");
            readAsAnAuditor(office, batch);
            remake(office, batch);

            browser = Browser.of(Visitor.withRole(office, "clerk")).open(batch);
            line.claim(5)
                    .forEach(lease -> line.report(line.begin(lease, "encoder-1").id(), Encoding.Outcome.encoded()));
            assertThat(browser.await("Ended").check("batches-ended").text())
                    .contains("On chips\n6 of 6")
                    .doesNotContain("Pause");
            assertThat(browser.press("Reconciliation").check("batches-report").text())
                    .contains("Every document is accounted for");
            assertThat(Visitor.withRole(office, "clerk")
                            .get(browser.address("Download the signed"))
                            .text()
                            .lines())
                    .hasSize(8)
                    .last()
                    .asString()
                    .startsWith("{\"statement\"");
            browser.press("Documents")
                    .press("SP0000001")
                    .press("Show the data page")
                    .check("batches-holder-purged");
            assertThat(browser.text())
                    .contains("purged when the chip was written")
                    .doesNotContain("SPECIMEN");
            works.submit(Works.hashed(3));
            browser.open(BATCHES).check("batches-list");
        }
    }

    private String uploadAndCorrect(Browser browser, Works works, Office office) throws IOException {
        Path good = new Specimens("SP", 6, "UTO", LocalDate.now(office.clock)).writeTo(folder);
        List<String> rows = new ArrayList<>(Files.readAllLines(good));
        rows.set(3, rows.get(3).replace(",UTO,", ",Utopia,"));
        rows.set(0, rows.getFirst() + "," + HOSTILE);
        Path bad = Files.write(folder.resolve("first try.csv"), rows);

        browser.open(BATCHES + "/new").check("batches-upload");
        browser.select("Priority", "Low").unfold("Dates").fill("Births from", "long ago");
        try (Stream<Path> portraits = Files.list(folder.resolve("portraits"))) {
            browser.upload("Batch file", bad).upload("Portraits", portraits.toArray(Path[]::new));
        }
        browser.press("Check the batch").check("batches-upload-refused");
        assertThat(browser.text()).contains("must be a year", "Kept: first try.csv");
        assertThat(List.of(browser.value("Births from"), browser.value("Priority")))
                .containsExactly("long ago", "low");

        browser.fill("Births from", "").press("Check the batch").check("batches-preview-bad");
        assertThat(browser.text())
                .contains("cannot be sent", "4 nationality", HOSTILE)
                .doesNotContain("Send 5");
        assertThat(Visitor.withRole(office, "clerk")
                        .get(browser.address("Download all errors"))
                        .text())
                .contains("4,nationality,");
        assertThat(office.count("documents")).isZero();

        browser.upload("Batch file", good).press("Check again").check("batches-preview");
        assertThat(browser.text()).contains("Every row is good", "PPUTOSPECIMEN<<ANNA<MARIA<");
        return browser.press("Send 6 documents to " + works.name)
                .await("Signed\n6 of 6")
                .path();
    }

    private static void steer(Browser browser, Works works) {
        assertThat(browser.press("Pause").check("batches-paused").text()).contains("Paused");
        assertThat(works.client().encoding().claim(1)).isEmpty();
        browser.press("Resume").select("Priority", "Urgent").press("Set the priority");
        assertThat(browser.text()).contains("priority is urgent", "At the encoders");
        assertThat(browser.unfold("Cancel the batch").press("Cancel for good").text())
                .contains("must be ticked");
        browser.press("Encoders and spoils").check("batches-chips-empty");
        browser.press("Remakes").check("batches-remakes-empty");
    }

    private static void lookAtAHolder(Browser browser, String batch) {
        browser.open(batch + "/documents")
                .fill("Document number", "no€")
                .press("Find")
                .check("batches-find-refused");
        browser.fill("Document number", "sp0000004")
                .press("Find")
                .press("Show the data page")
                .check("batches-holder");
        assertThat(browser.text()).contains("Образец, Юлия", "OBRAZETS<<IULIIA");
        assertThat(Chromium.DRIVER.executeScript("return document.querySelector('.face img').naturalWidth > 0"))
                .isEqualTo(true);
    }

    private static void writeChipsAndSpoilOne(Encoding line, Office office) {
        List<Encoding.Lease> leases = line.claim(5);
        assertThat(leases).hasSize(5);
        for (Encoding.Lease lease : leases) {
            boolean torn = lease.documentNumber().equals("SP0000002");
            UUID chip = line.begin(lease, torn ? HOSTILE : "encoder-1").id();
            line.report(chip, torn ? Encoding.Outcome.spoiled("torn write " + HOSTILE) : Encoding.Outcome.encoded());
            office.clock.advance(Duration.ofSeconds(20));
        }
    }

    private static void readAsAnAuditor(Office office, String batch) {
        Browser browser = Browser.of(Visitor.withRole(office, "auditor"));
        String spoiled = browser.open(batch + "/documents").address("SP0000002");
        for (String page : List.of(BATCHES, BATCHES + "/spoils", batch, batch + "/chips", batch + "/report", spoiled)) {
            assertThat(browser.open(page).texts("main form[method=post], main summary"))
                    .as(page)
                    .isEmpty();
            assertThat(browser.text()).doesNotContain("Upload a batch", "data page");
        }
        assertThat(browser.open(spoiled + "/holder").text()).contains("This needs the role clerk");
    }

    private static void remake(Office office, String batch) {
        Browser browser = Browser.of(Visitor.withRole(office, "operator"));
        assertThat(browser.open(batch + "/chips").check("batches-chips").text()).contains("Torn write " + HOSTILE);
        browser.open("/console/overview")
                .press("Spoiled chips must be destroyed")
                .check("batches-spoils");
        browser.unfold("Record as destroyed").press("Yes, record").check("batches-document");

        browser.fill("New number", "not a number!").fill("Reason", HOSTILE).press("Remake");
        assertThat(browser.text()).contains("must be as in the MRZ");
        assertThat(browser.value("Reason")).isEqualTo(HOSTILE);

        assertThat(browser.fill("New number", "SP0000099").press("Remake").text())
                .contains("Document SP0000099", "Waiting");
        assertThat(browser.open(batch + "/remakes").check("batches-remakes").text())
                .contains("SP0000002 SP0000099 " + HOSTILE);
        browser.press("Documents").check("batches-documents");
    }
}
