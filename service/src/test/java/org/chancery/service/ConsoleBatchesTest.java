package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.chancery.client.Batches;
import org.chancery.client.Encoding;
import org.chancery.service.batch.Batch;
import org.chancery.service.encoding.Headway;
import org.chancery.service.encoding.Headways;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Batches, documents and holders at the console, without a browser. */
class ConsoleBatchesTest {
    private static Works works;

    private final Office office = Office.shared();
    private final Visitor clerk = Visitor.withRole(office, "clerk");

    @BeforeAll
    static void openAFacility() {
        works = Office.shared().facilitySigningWith("ECDSA-P256");
    }

    @Test
    void theTimeLeftFollowsFromWhatWasSignedLately() {
        Batches.Batch sent = works.submit(Works.hashed(251));
        works.results(sent, false);
        Batch whole = office.service
                .part(org.chancery.service.batch.Batches.class)
                .find(sent.id())
                .orElseThrow();
        var begun = new Batch(
                whole.id(),
                whole.facility(),
                whole.kind(),
                whole.chip(),
                whole.access(),
                751,
                0,
                251,
                whole.contentDigest(),
                whole.control(),
                whole.priority(),
                null,
                whole.receivedAt(),
                null);
        office.clock.advance(Duration.ofSeconds(50));

        Headway headway = office.service.part(Headways.class).of(begun);

        // 250 took 50 seconds, and 500 are left. The clock runs on meanwhile.
        assertThat(headway.signing().orElseThrow().timeFor(headway.unsigned()).toSeconds())
                .isBetween(100L, 240L);
    }

    @Test
    @Tag("slow")
    void anOperatorRejectsABookletVoidsADocumentAndHasARevokedSignersDocumentsSignedAgain() {
        Works line = office.facilitySigningWith("ECDSA-P256");
        Batches.Batch batch =
                line.signHolders(Works.holder("Specimen"), Works.holder("Specimen"), Works.holder("Specimen"));
        Encoding agent = line.client().encoding();
        List<Encoding.Lease> leases = agent.claim(2);
        UUID chip = agent.report(agent.begin(leases.getFirst(), "one").id(), Encoding.Outcome.encoded())
                .id();
        String path = "/console/batches/" + batch.id();
        String rejection =
                "/console/batches/documents/" + leases.getFirst().document() + "/chips/" + chip + "/rejection";
        Visitor operator = Visitor.withRole(office, "operator");

        assertThat(operator.post(rejection).text()).contains("Reason: is needed");
        operator.post(rejection, "reason", "smudged");
        operator.post("/console/batches/chips/" + chip + "/destruction");
        operator.post("/console/batches/documents/" + leases.getLast().document() + "/voiding", "confirmed", "yes");
        line.revoke(line.signers().getFirst(), true);
        line.certifiedSigner("ECDSA-P256", 10);

        assertThat(operator.get("/console/overview").text())
                .contains("href=\"" + path + "\">Documents must be signed again");
        assertThat(operator.get(path).text()).contains("Halted: 1 document");
        operator.post(path + "/remakes");
        assertThat(agent.progress(batch.id())).isEqualTo(new Encoding.Progress(1, 0, 0, 0, 0, 0, 0, 0, 1, 2, 0, 0));
    }

    @Test
    void aBatchIsPagedByPlaceAndADocumentIsFoundByItsNumber() {
        var documents = Works.hashed(60);
        Batches.Batch batch = works.submit(documents);
        String path = "/console/batches/" + batch.id();
        String last = documents.getLast().documentNumber();

        assertThat(clerk.get(path + "/documents").text()).contains("?after=50").doesNotContain(">" + last + "<");
        assertThat(clerk.get(path + "/documents?after=50").text())
                .contains(">" + last + "<")
                .doesNotContain("Next page");
        assertThat(clerk.get(path + "/documents?after=9223372036854775807").text())
                .contains("No more documents");
        assertThat(clerk.get(path + "/documents.csv").text().lines()).hasSize(61);
        assertThat(clerk.get(clerk.get("/console/batches/documents?number=" + last)
                                .header("Location"))
                        .text())
                .contains("Document " + last, path);
        assertThat(clerk.get("/console/batches/documents?number=NONE").text()).contains("No document has this number");
    }

    @Test
    void onlyAClerkSeesAHolderAndEachLookIsAuditedUntilTheDataIsPurged() {
        Batches.Holder holder = Works.holder("Seenson");
        Batches.Batch batch = works.signHolders(holder);
        UUID document = works.results(batch, false).getFirst().document().id();
        String path = "/console/batches/documents/" + document;
        Visitor officer = Visitor.officer(office, "officer-1");

        Http.Answer page = clerk.get(path + "/holder");
        Http.Answer portrait = clerk.get(path + "/portrait");

        assertThat(page.text()).contains("SEENSON&lt;&lt;SAMPLE", "03 Apr 90");
        assertThat(portrait.body()).isEqualTo(holder.portrait());
        assertThat(List.of(page, portrait))
                .allMatch(answer -> answer.header("Cache-Control").equals("no-store"));
        assertThat(officer.get(path).text())
                .doesNotContainIgnoringCase("Seenson")
                .doesNotContain("/holder");
        assertThat(officer.get(path + "/holder").status()).isEqualTo(403);
        assertThat(looksAt(document)).containsExactly("document.holder-read", "document.portrait-read");

        clerk.post("/console/batches/" + batch.id() + "/cancel", "confirmed", "yes");

        assertThat(clerk.get(path + "/holder").text()).contains("purged when the batch was cancelled");
        assertThat(clerk.get(path + "/portrait").status()).isEqualTo(404);
        assertThat(looksAt(document)).hasSize(2);
    }

    @Test
    void aJpeg2000PortraitIsOfferedAsAFileAndNotAsABrokenPicture() {
        byte[] image = PublicData.bytes("portraits/icao-specimen.jp2");
        String expiry = LocalDate.now(office.clock).plusYears(5).toString();
        var holder = new Batches.Holder(
                Office.unique("J"),
                null,
                "Specimen",
                "Sample",
                null,
                null,
                "UTO",
                "1990-04-03",
                "F",
                expiry,
                null,
                image);
        UUID document = works.results(works.signHolders(holder), false)
                .getFirst()
                .document()
                .id();
        String path = "/console/batches/documents/" + document;

        assertThat(clerk.get(path + "/holder").text())
                .contains("which this page cannot draw")
                .doesNotContain("<img src=\"" + path);
        assertThat(clerk.get(path + "/portrait").body()).isEqualTo(image);
    }

    private List<String> looksAt(UUID document) {
        return office.sql()
                .sql("select action from audit_records where subject = ? and actor like 'person:clerk-%' order by id")
                .param(document.toString())
                .query(String.class)
                .list();
    }
}
