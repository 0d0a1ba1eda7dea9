package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.chancery.client.Access;
import org.chancery.client.BatchFormat;
import org.chancery.client.BatchIntake;
import org.chancery.client.BatchOptions;
import org.chancery.client.Batches;
import org.chancery.client.Encoding;
import org.chancery.intake.BatchFile;
import org.chancery.intake.Specimens;
import org.chancery.service.api.Json;
import org.chancery.service.batch.Batch;
import org.chancery.service.encoding.Headway;
import org.chancery.service.encoding.Headways;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uploads, documents and holders at the console, without a browser. */
class ConsoleBatchesTest {
    private static final Pattern HIDDEN =
            Pattern.compile("<input type=\"hidden\" name=\"([\\w-]+)\" value=\"([^\"]*)\"");
    private static final String NEW = "/console/batches/new";

    private static Works works;

    private final Office office = Office.shared();
    private final Visitor clerk = Visitor.withRole(office, "clerk");

    @BeforeAll
    static void openAFacility() {
        works = Office.shared().facilitySigningWith("ECDSA-P256");
    }

    @Test
    void whatWasPreviewedIsSentOnceThoughItsFormIsSentTwiceAndNoUploadStays() {
        long batches = office.count("batches");
        // Over a megabyte, so that it is kept in several pieces.
        String blankLines = " ".repeat(1 << 20) + "\n";
        Http.Answer preview = upload(
                works.name,
                "holders",
                ndjson(Works.holder("Uploadson")) + blankLines + ndjson(Works.holder("Specimen")));

        assertThat(preview.text()).contains("Every row is good", "UPLOADSON&lt;&lt;SAMPLE");
        assertThat(office.count("batches")).isEqualTo(batches);
        assertThat(uploadsHolding("")).isEqualTo(2);
        assertThat(uploadsHolding("Uploadson")).isZero();

        String first = send(preview).header("Location");

        assertThat(send(preview).header("Location")).isEqualTo(first);
        assertThat(clerk.get(first).text()).contains("2 documents for " + works.name);
        assertThat(office.count("batches")).isEqualTo(batches + 1);
        assertThat(uploadsHolding("")).isZero();
    }

    @Test
    void aZipIsSentWithoutItsBadRowWhoseErrorStaysWithTheBatch(@TempDir Path folder) throws IOException {
        Path sheet = new Specimens("ZIPPED", 3, "UTO", LocalDate.now(office.clock)).writeTo(folder);
        Files.delete(folder.resolve("portraits/specimen-2.jpg"));
        Http.Answer preview;
        try (BatchFile file = BatchFile.open(sheet, BatchFile.Options.NONE);
                InputStream zip = file.packed()) {
            preview = upload(works.name, "zip", new String(zip.readAllBytes(), StandardCharsets.ISO_8859_1));
        }

        String batch = send(preview).header("Location");

        assertThat(preview.text()).contains("1 bad row will be left out");
        String errors = batch.replace("/batches/", "/batches/checks/") + "/errors.csv";
        assertThat(clerk.get(batch).text()).contains("2 documents for", errors);
        assertThat(clerk.get(errors).text()).contains("3,portrait,");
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
    void anUploadOpensOnlyWithItsKeyAndOnlyUntilAnotherComes() {
        Http.Answer preview = upload(works.name, "hashes", ndjson(Works.hashed()));
        String[] withAnotherKey = Stream.of(sendingFields(preview))
                .map(value -> value.replaceFirst(":\\p{XDigit}{64}:", ":" + "0".repeat(64) + ":"))
                .toArray(String[]::new);

        assertThat(clerk.post(NEW + "/sending", withAnotherKey).text()).contains("no longer kept");
        upload(works.name, "hashes", ndjson(Works.hashed()));
        assertThat(send(preview).text()).contains("no longer kept");
    }

    @Test
    void aRefusedUploadKeepsItsFileAndItsChoices() {
        Http.Answer answer = upload(works.name, "zip", ndjson(Works.hashed()));

        assertThat(answer.status()).isEqualTo(422);
        assertThat(answer.text())
                .contains("looks like NDJSON", "Kept: &lt;b&gt;.ndjson", "value=\"" + works.name + "\" selected")
                .doesNotContain("<b>");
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

    @Test
    @Tag("slow")
    void aFacilityThatTakesOnlySealedBatchesIsClosedToClerksAtTheConsoleAndInTheApi() {
        Works sealed = office.facilitySigningWith("ECDSA-P256");
        UUID document = sealed.results(sealed.signHolders(Works.holder("Specimen")), false)
                .getFirst()
                .document()
                .id();
        String page = "/console/batches/documents/" + document + "/holder";
        Access.CreatedPerson person = office.requester.access().createPerson(Office.unique("clerk-"), List.of("clerk"));
        BatchIntake api = office.anonymous
                .as(office.anonymous
                        .access()
                        .signIn(person.person().name(), person.password())
                        .token())
                .batches()
                .intake();
        Consumer<BatchOptions> submit =
                options -> api.submit(BatchFormat.HASHES, Works.hashed(1).iterator(), options);
        BatchOptions there = BatchOptions.DEFAULTS.facility(sealed.name);
        registerASender(sealed);

        Expect.refusal(422, "facility", () -> submit.accept(BatchOptions.DEFAULTS));
        Expect.refusal(
                422,
                "this token's own",
                () -> works.client()
                        .batches()
                        .intake()
                        .submit(BatchFormat.HASHES, Works.hashed(1).iterator(), there));
        submit.accept(there);
        assertThat(clerk.get(page).status()).isEqualTo(200);

        office.sql()
                .sql(
                        "update api_tokens set revoked_at = now() where facility_id = (select id from facilities where name = ?)")
                .param(sealed.name)
                .update();

        Expect.refusal(403, "only sealed batches", () -> submit.accept(there));
        assertThat(upload(sealed.name, "hashes", ndjson(Works.hashed())).text()).contains("only sealed batches");
        assertThat(clerk.get(page).status()).isEqualTo(403);
        assertThat(clerk.get(page.replace("holder", "portrait")).status()).isEqualTo(403);
        assertThat(clerk.get(NEW).text()).doesNotContain(">" + sealed.name + "<");
    }

    /** A revoked one, which keeps a facility sealed as well. */
    private void registerASender(Works facility) {
        office.sql().sql("""
                        insert into seal_senders (id, name, facility_id, suite, fingerprint, certificate, registered_at, revoked_at)
                        select gen_random_uuid(), 'register', id, 'classical', repeat('a', 40), '', now(), now() from facilities where name = ?
                        """).param(facility.name).update();
    }

    /** Each character of the content is one byte. */
    private Http.Answer upload(String facility, String format, String content) {
        String field = "--b\r\nContent-Disposition: form-data; name=\"%s\"%s\r\n\r\n%s\r\n";
        String body = field.formatted("_token", "", clerk.token())
                + field.formatted("facility", "", facility)
                + field.formatted("format", "", format)
                + field.formatted("bad-rows", "", "skip")
                + field.formatted("file", "; filename=\"<b>.ndjson\"", content)
                + "--b--\r\n";
        return clerk.postRaw(NEW, "multipart/form-data; boundary=b", body.getBytes(StandardCharsets.ISO_8859_1));
    }

    private Http.Answer send(Http.Answer preview) {
        return clerk.post(NEW + "/sending", sendingFields(preview));
    }

    private static String[] sendingFields(Http.Answer preview) {
        String page = preview.text();
        int start = page.indexOf(NEW + "/sending");
        return HIDDEN.matcher(page.substring(start, page.indexOf("</form>", start)))
                .results()
                .flatMap(field -> Stream.of(field.group(1), field.group(2)))
                .toArray(String[]::new);
    }

    private static String ndjson(Object line) {
        return Json.MAPPER.writeValueAsString(line) + "\n";
    }

    private long uploadsHolding(String text) {
        return office.sql()
                .sql("select count(*) from batch_uploads where position(convert_to(?, 'UTF8') in encrypted) > 0")
                .param(text)
                .query(Long.class)
                .single();
    }

    private List<String> looksAt(UUID document) {
        return office.sql()
                .sql("select action from audit_records where subject = ? and actor like 'person:clerk-%' order by id")
                .param(document.toString())
                .query(String.class)
                .list();
    }
}
