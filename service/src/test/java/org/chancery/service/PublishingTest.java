package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.invalid;
import static org.chancery.service.Expect.refusal;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.chancery.client.Analyses;
import org.chancery.client.Ceremonies.Ceremony;
import org.chancery.client.Pkd;
import org.chancery.client.Pkd.Edition;
import org.chancery.client.Pkd.ListKind;
import org.chancery.client.Signer;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.deviation.DocumentFacts;
import org.chancery.icao.lint.FileLint;
import org.chancery.icao.x509.Certificate;
import org.chancery.testkit.Command;
import org.chancery.testkit.Slapd;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class PublishingTest {
    private final Bureau bureau = Bureau.shared();
    private final Office office = bureau.office;

    @TempDir
    Path folder;

    @Test
    void theConformantEditionHoldsNothingPostQuantumAndTheCompleteOneHoldsAll() {
        MasterList conformant = bureau.sign(Edition.CONFORMANT, "own");
        MasterList complete = bureau.sign(Edition.COMPLETE, "own");

        assertThat(conformant.certificates()).containsExactly(Certificate.read(bureau.published("csca/classical.cer")));
        assertThat(FileLint.of(conformant.encoded()).findings()).isEmpty();
        assertThat(complete.certificates())
                .containsExactlyInAnyOrder(
                        conformant.certificates().getFirst(),
                        Certificate.read(bureau.published("csca/post-quantum.cer")),
                        Certificate.read(bureau.published("links/post-quantum.cer")));
        assertThat(complete.signedData().signerCertificate().orElseThrow().key().postQuantum())
                .isTrue();
        assertThat(office.warnings()).doesNotContain("list-outdated");
    }

    @Test
    void eachPublishedFileHasItsMediaTypeAndIsNotSentTwice() throws IOException, InterruptedException {
        bureau.sign(Edition.CONFORMANT, "own");
        Map<String, String> types = Map.of(
                "cer",
                "application/pkix-cert",
                "crl",
                "application/pkix-crl",
                "ml",
                "application/pkcs7-mime",
                "dl",
                "application/pkcs7-mime");
        JsonNode files = office.http(null).get("/published/index.json").json().get("files");

        assertThat(files.valueStream().map(file -> file.get("kind").asString()))
                .contains("csca", "link", "crl", "master-list");
        for (JsonNode file : files) {
            String path = file.get("path").asString();
            Http.Answer answer = office.http(null).get(path);
            assertThat(Bureau.fingerprint(answer.body()))
                    .isEqualTo(file.get("fingerprint").asString());
            assertThat(answer.header("Content-Type")).isEqualTo(types.get(path.replaceFirst(".*\\.", "")));
            assertThat(answer.headers().allValues("Cache-Control")).containsExactly("public, no-cache");
            assertThat(statusGiven(path, answer.header("ETag"))).isEqualTo(304);
            assertThat(statusGiven(path, "\"older\"")).isEqualTo(200);
        }
        assertThat(office.http(null).get("/published/links/classical.cer").status())
                .isEqualTo(404);
    }

    private int statusGiven(String path, String tag) throws IOException, InterruptedException {
        try (HttpClient http = HttpClient.newHttpClient()) {
            HttpRequest request = HttpRequest.newBuilder(office.service.url().resolve(path))
                    .header("If-None-Match", tag)
                    .build();
            return http.send(request, HttpResponse.BodyHandlers.discarding()).statusCode();
        }
    }

    @Test
    void aDeviationStaysInEachListUntilItIsWithdrawn() {
        Signer.DocumentSigner ds = office.facility().certifiedSigner("ECDSA-P256", 10);
        LocalDate day = LocalDate.of(2026, 3, 1);
        var bySigner =
                new Pkd.Deviation("dg-hash-wrong", "dg2", "Hashed twice", ds.fingerprint(), null, null, null, null);
        var byNumbers = new Pkd.Deviation("chip", null, null, null, "PP", day, day, List.of("SPECIMEN1"));
        office.approve(bureau.pkd.requestDeviationList(List.of(bySigner), List.of()));
        Ceremony overtaken = bureau.pkd.requestDeviationList(List.of(), List.of());
        Ceremony second = office.approve(bureau.pkd.requestDeviationList(List.of(byNumbers), List.of()));
        var facts = new DocumentFacts(Optional.of("PP"), Optional.of("SPECIMEN1"), Optional.of(day));

        assertThat(second.summary())
                .contains("New: 1 listed document of code PP issued from 2026-03-01")
                .doesNotContain("SPECIMEN1");
        assertThat(office.sql()
                        .sql("select details from audit_records")
                        .query(String.class)
                        .list())
                .noneMatch(text -> text.contains("SPECIMEN1"));
        refusal(409, "Another deviation list", () -> office.approve(overtaken));
        for (Edition edition : Edition.values()) {
            DeviationList list = DeviationList.read(bureau.published("deviation-lists/" + edition + ".dl"));
            assertThat(list.applyingTo(Certificate.read(ds.certificate()), facts))
                    .hasSize(2)
                    .allMatch(match -> match.certain());
            assertThat(list.signedData().signerCertificate().orElseThrow().key().postQuantum())
                    .isEqualTo(edition == Edition.COMPLETE);
        }

        invalid("add[0]", "already", () -> bureau.pkd.requestDeviationList(List.of(bySigner), List.of()));
        office.approve(bureau.pkd.requestDeviationList(
                List.of(), List.of(bureau.pkd.deviations().getFirst().id())));

        assertThat(bureau.pkd.deviations()).map(Pkd.Declared::deviation).containsExactly(byNumbers);
        assertThat(DeviationList.read(bureau.published("deviation-lists/conformant.dl"))
                        .deviations())
                .hasSize(1);
    }

    @Test
    void aListThatWouldSayTheWrongThingIsRefusedWithItsField() {
        LocalDate day = LocalDate.of(2026, 3, 1);
        String csca = Bureau.fingerprint(bureau.published("csca/classical.cer"));
        List<String> one = List.of("A1");

        refused("signer", "covers every document", new Pkd.Deviation("chip", null, null, null, "P", null, null, null));
        refused("signer", "no Document Signer", new Pkd.Deviation("chip", null, null, csca, null, null, null, null));
        refused(
                "lastIssued",
                "in that order",
                new Pkd.Deviation("chip", null, null, null, null, day, day.minusDays(1), null));
        refused("part", "names the field", new Pkd.Deviation("dg-malformed", null, null, null, null, null, null, one));
        refused("part", "DG16", new Pkd.Deviation("dg-malformed", "DG17", null, null, null, null, null, one));
        refused("text", "A-Z", new Pkd.Deviation("chip", null, "défaut", null, null, null, null, one));
        refused("type", "dg-hash-wrong", new Pkd.Deviation("other", null, null, null, null, null, null, one));
        invalid("withdraw", "in force", () -> bureau.pkd.requestDeviationList(List.of(), List.of(new UUID(1, 1))));
        invalid(
                "reach",
                "trusted",
                () -> bureau.pkd.requestMasterList(
                        new Pkd.NewMasterList(Edition.COMPLETE, "own", List.of("DE"), null, null, null)));
    }

    private void refused(String field, String words, Pkd.Deviation deviation) {
        invalid("add[0]." + field, words, () -> bureau.pkd.requestDeviationList(List.of(deviation), List.of()));
    }

    @Test
    void theUploadPackageIsConformantAndItsLdifLoadsIntoSlapd() throws IOException {
        Works works = office.facility();
        String classical = works.certifiedSigner("ECDSA-P256", 10).fingerprint();
        String postQuantum = works.certifiedSigner("ML-DSA-44", 10).fingerprint();
        String list = Bureau.fingerprint(bureau.sign(Edition.CONFORMANT, "own").encoded());
        bureau.sign(Edition.COMPLETE, "own");
        var zip = new ByteArrayOutputStream();
        bureau.pkd.uploadPackage(zip);
        try (var in = new ZipInputStream(new ByteArrayInputStream(zip.toByteArray()))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                Files.createDirectories(folder.resolve(entry.getName()).getParent());
                Files.copy(in, folder.resolve(entry.getName()));
            }
        }

        assertThat(Command.of("sha256sum", "-c", "SHA256SUMS").in(folder).run().succeeded())
                .contains(classical, list)
                .doesNotContain(postQuantum);
        assertThat(Stream.of("csca", "crl", "ml"))
                .allMatch(name -> folder.resolve(name).toFile().list().length == 1);
        try (var slapd = new Slapd(folder.resolve("slapd"))) {
            slapd.add(folder.resolve("upload.ldif")).succeeded();
            assertThat(Bureau.objects(slapd))
                    .contains(classical, list, Bureau.fingerprint(bureau.published("crls/classical.crl")));
        }
    }

    @Test
    void theStoreAndAListInItAreAnalysedInEveryFormat() {
        Analyses analyses = bureau.pkd.analyses();
        var ofList = new Analyses.Question(
                Bureau.fingerprint(bureau.sign(Edition.COMPLETE, "own").encoded()), null, 2030);

        assertThat(analyses.get(ofList).countries()).containsExactly(new Analyses.Country("UT", 2, 1, 0));
        assertThat(analyses.get(new Analyses.Question(null, "own", 2030)).roles())
                .contains(new Analyses.Count("master list signer", 2));
        assertThat(analyses.render(ofList, "csv")).contains("chain,UT,2,");
        assertThat(analyses.render(ofList, "table")).contains("self-signed 2, links 1");
        assertThat(analyses.render(ofList, "svg")).startsWith("<svg");
        invalid("year", "from 2000", () -> analyses.get(new Analyses.Question(null, null, 35)));
        invalid("list", "no master list", () -> analyses.get(new Analyses.Question("none", null, 2030)));
    }

    @Test
    @Tag("slow")
    void listSignersFollowOneAnotherUnderAStandingApprovalUntilItRunsOut() {
        try (Office own = Office.utopia()) {
            Pkd pkd = own.requester.pkd();
            var rule = new Pkd.Rule(ListKind.MASTER_LIST, "ECDSA-P256", Office.CLASSICAL, null, 100, 0);
            UUID rotation = own.approve(pkd.requestRotation(rule)).result();
            refusal(409, "Stop it first", () -> pkd.requestRotation(rule));
            refusal(409, "no certified master list signer", () -> pkd.requestMasterList(Edition.CONFORMANT));
            assertThat(own.approve(own.requester
                                    .csca()
                                    .requestStandingApproval(
                                            pkd.listSigners().getFirst().id(), 2, 1000))
                            .summary())
                    .contains("2 master list signers", "lists for 100 days");
            own.approve(pkd.requestMasterList(Edition.CONFORMANT));

            own.pass(Duration.ofDays(90));
            own.pass(Duration.ofDays(11));
            // Until there is a post-quantum list signer, the classical line signs the complete edition too.
            own.approve(pkd.requestMasterList(Edition.COMPLETE));

            assertThat(pkd.listSigners()).map(Pkd.ListSigner::live).containsExactly(false, true);
            assertThat(pkd.lists())
                    .map(Pkd.SignedList::signer)
                    .isEqualTo(
                            pkd.listSigners().stream().map(Pkd.ListSigner::id).toList());
            assertThat(own.warnings()).doesNotContain("list-signer-low", "list-outdated");

            own.pass(Duration.ofDays(90));
            assertThat(pkd.listSigners().getLast().certificate()).isNull();
            assertThat(own.warnings()).contains("list-signer-low");

            pkd.stopRotation(rotation);
            own.pass(Duration.ofDays(250));
            assertThat(pkd.listSigners()).hasSize(3).noneMatch(Pkd.ListSigner::live);
            assertThat(own.warnings()).contains("list-outdated").doesNotContain("list-signer-low");
        }
    }
}
