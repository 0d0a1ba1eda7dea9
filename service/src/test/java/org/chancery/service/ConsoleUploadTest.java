package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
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
import org.chancery.intake.BatchFile;
import org.chancery.intake.Specimens;
import org.chancery.service.api.Json;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Uploading a batch at the console, without a browser. */
class ConsoleUploadTest {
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
}
