package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.chancery.service.Expect.eventually;
import static org.chancery.service.Expect.invalid;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Batches;
import org.chancery.client.Documents;
import org.chancery.client.Encoding;
import org.chancery.client.Remakes;
import org.chancery.client.Reports;
import org.chancery.client.Signer;
import org.chancery.icao.signing.Statement;
import org.chancery.keys.Digest;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ReportTest {
    private final Office office = Office.shared();

    /** A report whose signature and digest have been checked. */
    private record Report(List<JsonNode> entries, JsonNode summary) {
        List<String> fates() {
            return entries.stream().map(entry -> entry.get("fate").asString()).toList();
        }
    }

    @Test
    void aReportAccountsForEveryDocumentAndForItsReplacement() throws IOException {
        Works works = office.facilitySigningWith("ECDSA-P256");
        Encoding line = works.client().encoding();
        UUID batch = works.signHolders(Stream.generate(() -> Works.holder("Specimenhidden"))
                        .limit(4)
                        .toArray(Batches.Holder[]::new))
                .id();
        List<Encoding.Lease> leases = line.claim(3);
        line.report(line.begin(leases.get(0), "a").id(), Encoding.Outcome.encoded());
        UUID torn = line.report(line.begin(leases.get(1), "a").id(), Encoding.Outcome.spoiled("torn"))
                .id();
        UUID late = line.begin(leases.get(2), "a").id();

        Report interim = report(works, batch);
        assertThat(interim.fates()).containsExactly("encoded", "spoiled", "writing", "waiting");
        assertThat(interim.summary().get("ended").asBoolean()).isFalse();

        String spoiled = leases.get(1).documentNumber();
        String fresh = Office.unique("R");
        office.requester.encoding().recordDestroyed(torn);
        office.requester.encoding().remakes().remake(Remakes.Request.of(spoiled).numbered(fresh));
        works.client().batches().cancel(batch);
        line.report(late, Encoding.Outcome.encoded());

        Report last = report(works, batch);
        assertThat(last.fates()).containsExactly("encoded", "remade", "cancelled", "encoded", "cancelled");
        assertThat(last.entries().get(2).get("documentNumber").asString()).isEqualTo(fresh);
        assertThat(last.entries().getFirst().get("sodSha256").asString())
                .isEqualTo(sha256(leases.getFirst().files().get("EF.SOD.bin")));
        assertThat(last.summary().toString())
                .contains("\"ended\":true,\"documents\":4,\"skipped\":0,\"signed\":5,\"chipsLost\":1")
                .contains("{\"encoded\":2,\"remade\":1,\"cancelled\":2}");
        assertThat(last.toString()).doesNotContainIgnoringCase("specimenhidden");

        Reports register = office.requester.reports();
        Reports.Issuance replacement = register.byNumber(fresh).getFirst();
        assertThat(replacement.batch()).isEqualTo(batch);
        assertThat(register.byNumber(spoiled))
                .extracting(Reports.Issuance::fate, Reports.Issuance::replacedBy)
                .containsExactly(tuple("remade", replacement.id()));
    }

    @Test
    void whatIsNotSignedYetIsReportedAsSuchAndWasNotIssued() throws IOException {
        Works works = office.facility();
        works.certifiedSigner("ECDSA-P256", 1);
        List<Documents.Hashed> documents = Works.hashed(2001);
        UUID batch = works.submit(documents).id();
        eventually(() -> works.client().batches().get(batch).signed() == 1);

        assertThat(report(works, batch).summary().get("fates")).hasToString("{\"unsigned\":2000,\"signed\":1}");
        works.client().batches().cancel(batch);

        Report report = report(works, batch);
        assertThat(report.summary().get("fates")).hasToString("{\"signed\":1,\"cancelled\":2000}");
        String number = report.entries()
                .get(report.fates().indexOf("cancelled"))
                .get("documentNumber")
                .asString();
        assertThat(works.client().reports().byNumber(number))
                .extracting(Reports.Issuance::fate, Reports.Issuance::signedAt, Reports.Issuance::signers)
                .containsExactly(tuple("cancelled", null, List.of()));
    }

    @Test
    void aDocumentAndBothItsKeysAreFoundAfterItsDataIsPurged() {
        Works works = office.facilitySigningWith("ECDSA-P256");
        works.certifiedSigner("ML-DSA-44", 10);
        works.setMode("hybrid-2", null, null);
        Encoding line = works.client().encoding();
        UUID batch = works.signHolders(Works.holder("Specimen")).id();
        Encoding.Lease lease = line.claim(1).getFirst();
        line.report(line.begin(lease, "a").id(), Encoding.Outcome.encoded());
        office.pass(Duration.ofMinutes(1));
        Reports register = works.client().reports();

        List<Reports.Issuance> found =
                register.byNumber(" " + lease.documentNumber().toLowerCase(Locale.ROOT) + "<<");

        assertThat(office.count("batch_keys where batch_id = '" + batch + "'")).isZero();
        assertThat(found).extracting(Reports.Issuance::fate).containsExactly("encoded");
        assertThat(found.getFirst().signers())
                .extracting(Reports.SignerKey::fingerprint)
                .isEqualTo(works.signers().stream()
                        .map(Signer.DocumentSigner::fingerprint)
                        .toList());
        assertThat(register.byDigest(sha256(lease.files().get("EF.SOD.bin")))).isEqualTo(found);
        assertThat(register.byDigest(sha256(lease.files().get("EF.SOD2.bin")))).isEqualTo(found);
        assertThat(register.byDigest(sha256(lease.files().get("DG1.bin")))).isEmpty();
        invalid("sodSha256", "64 hex digits", () -> register.byDigest("abc"));
        invalid("number", "document number", () -> register.byNumber("*"));

        Reports other = office.facility().client().reports();
        assertThat(other.byNumber(lease.documentNumber())).isEmpty();
        assertThat(other.byDigest(found.getFirst().sodSha256())).isEmpty();
        assertThat(office.http(office.facility().token)
                        .get("/api/v1/batches/" + batch + "/report")
                        .status())
                .isEqualTo(404);
    }

    private static Report report(Works works, UUID batch) throws IOException {
        var file = new ByteArrayOutputStream();
        works.client().reports().write(batch, file);
        String text = file.toString(StandardCharsets.UTF_8);
        int lastLine = text.lastIndexOf("{\"statement\"");
        JsonMapper json = JsonMapper.shared();
        Statement statement = Statement.read(
                json.readTree(text.substring(lastLine)).get("statement").binaryValue());
        JsonNode summary = json.readTree(statement.content());

        assertThat(statement.verify().isValid()).isTrue();
        assertThat(statement.keyFingerprint())
                .isEqualTo(works.client().reports().fingerprint());
        assertThat(summary.get("sha256").asString()).isEqualTo(sha256(Arrays.copyOf(file.toByteArray(), lastLine)));
        return new Report(
                text.substring(0, lastLine)
                        .lines()
                        .map(line -> json.readTree(line).get("entry"))
                        .toList(),
                summary);
    }

    private static String sha256(byte[] bytes) {
        return HexFormat.of().formatHex(Digest.SHA_256.hash(bytes));
    }
}
