package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.chancery.client.SignServer;
import org.chancery.client.Signer;
import org.chancery.icao.asn1.Pem;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.trust.Anchors;
import org.chancery.icao.trust.PassiveAuthentication;
import org.chancery.icao.trust.Policy;
import org.chancery.keys.Digest;
import org.jmrtd.lds.SODFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SignServerTest {
    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static final String WORKER = "workerName=MRTDSODSigner";
    private static Works works;

    private final Office office = Office.shared();

    @BeforeAll
    static void addWorkers() {
        works = withWorker(Office.shared().facilitySigningWith("ECDSA-P256"));
        Office.shared()
                .requester
                .signServer()
                .add(new SignServer.NewWorker(works.name, "Whole", 7, "SHA-512", true, "0108", "060200", null));
    }

    @Test
    void aLineGetsAnLds17SodThatJmrtdReadsAndABorderAccepts() throws Exception {
        Map<Integer, byte[]> hashes = Works.hashed().hashes();
        String form = WORKER + groups(hashes) + "&dataGroup3=&dataGroup17=ignored&ldsVersion=+&REQUEST_METADATA.a=b";

        Http.Answer answer = post(works, form);

        assertThat(answer.status()).as(answer.text()).isEqualTo(200);
        assertThat(answer.header("Content-Type")).isEqualTo("application/octet-stream");
        var sod = new SODFile(new ByteArrayInputStream(answer.body()));
        assertThat(sod.getLDSVersion()).isNull();
        assertThat(sod.getDigestAlgorithm()).isEqualTo("SHA-256");
        assertThat(sod.getDataGroupHashes()).containsOnlyKeys(1, 2).containsEntry(2, hashes.get(2));
        assertThat(verifies(DocumentFiles.empty().with(ElementaryFile.SOD, answer.body()), hashes))
                .isTrue();
        assertThat(send(works.token, "GET", "/signserver/sodworker/mrtdsodsigner?workerId=7" + groups(hashes), "")
                        .body())
                .as("a repeat")
                .isEqualTo(answer.body());
        refused(400, "another LDS", post(works, WORKER + groups(hashes) + "&ldsVersion=0108&unicodeVersion=040000"));
        refused(400, "Another facility", post(withWorker(office.facility()), form));
    }

    @Test
    void aWorkerHasItsOwnSettingsAndItsIdWins() throws Exception {
        String name = Office.unique("Specimenhidden");
        String form = WORKER + "&workerId=7&encoding=BINARY&dataGroup1=" + name + "&dataGroup2=face";

        var sod = new SODFile(new ByteArrayInputStream(post(works, form).body()));

        assertThat(List.of(sod.getLDSVersion(), sod.getUnicodeVersion())).containsExactly("0108", "060200");
        assertThat(sod.getDataGroupHashes().get(1))
                .isEqualTo(Digest.SHA_512.hash(name.getBytes(StandardCharsets.UTF_8)));
        assertThat(Dump.of(office)).doesNotContain(name);
        assertThat(SecurityObject.read(post(works, form + "2&ldsVersion=0107&unicodeVersion=x")
                                .body())
                        .version())
                .isZero();
    }

    @Test
    void aRefusalHasSignServersStatusAndNamesItsCause() {
        String groups = groups(Works.hashed().hashes());
        long used = works.signers().getFirst().used();

        refused(400, "workerName or workerId", post(works, groups));
        refused(400, "whole number", post(works, "workerId=x" + groups));
        refused(400, "no data groups", post(works, WORKER));
        refused(400, "dataGroup3 is not base64", post(works, WORKER + groups + "&dataGroup3=*"));
        refused(400, "%2B", post(works, WORKER + groups + "&dataGroup3=AA+A"));
        refused(400, "DG3 has 3 bytes", post(works, WORKER + groups + "&dataGroup3=AAAA"));
        refused(400, "twice", post(works, WORKER + groups + "&dataGroup1=AAAA"));
        refused(400, "0107 or 0108", post(works, WORKER + groups + "&ldsVersion=0109"));
        refused(400, "needs unicodeVersion", post(works, WORKER + groups + "&ldsVersion=0108"));
        refused(400, "has no EF.SOD2", post(works, WORKER + groups + "&file=EF.SOD2"));
        refused(400, "URL-encoded", post(works, WORKER + groups + "&dataGroup3=%zz"));
        refused(400, "2 MB", post(works, WORKER + "&dataGroup2=" + "A".repeat(2_100_000)));
        refused(404, "no worker named Other", post(works, "workerName=Other" + groups));
        refused(404, "no worker of such", post(works, "workerName=%00" + groups));
        refused(404, "no worker with the id 7", post(office.facility(), "workerId=7" + groups));
        refused(403, "submitter", send(works.newToken("agent"), "POST", "/signserver/sod", WORKER + groups));
        refused(503, "no active Document Signer", post(withWorker(office.facility()), WORKER + groups));
        assertThat(works.signers().getFirst().used()).isEqualTo(used);
    }

    @Test
    void basicIsAskedForHereAndTakenNowhereElse() {
        Http.Answer unknown = send("wrong", "POST", "/signserver/sod", WORKER);

        refused(401, "token", unknown);
        assertThat(unknown.header("WWW-Authenticate")).isEqualTo("Basic realm=\"SignServer Worker MRTDSODSigner\"");
        assertThat(office.http(null)
                        .get("/signserver/sod?workerName=a%22%0D%0Ab")
                        .header("WWW-Authenticate"))
                .isEqualTo("Basic realm=\"SignServer Worker\"");
        assertThat(send(works.token, "GET", "/api/v1/batches", "").status()).isEqualTo(401);
    }

    @Test
    void theCertificateCanBeFetchedWithoutSigning() {
        Http.Answer download = post(works, WORKER + "&downloadCert=true");
        Http.Answer display = post(works, WORKER + "&downloadCert=true&displayCert=1");

        assertThat(download.body()).isEqualTo(works.signers().getFirst().certificate());
        assertThat(download.header("Content-Disposition")).isEqualTo("filename=cert.crt");
        assertThat(display.header("Content-Type")).startsWith("text/plain");
        assertThat(Pem.object(display.body())).isEqualTo(download.body());
        refused(200, "no signing certificate", post(withWorker(office.facility()), WORKER + "&downloadCert=1"));
    }

    @Test
    void aSignerAtItsLimitIsOffline() {
        Works small = withWorker(office.facility());
        small.certifiedSigner("ECDSA-P256", 1);
        String first = WORKER + groups(Works.hashed().hashes());
        byte[] sod = post(small, first).body();

        refused(
                503,
                "Document Signer",
                post(small, WORKER + groups(Works.hashed().hashes())));
        assertThat(post(small, first).body()).isEqualTo(sod);
    }

    @Test
    void everyModeYieldsAChipThatVerifiesAndHybrid2NeverHalfOfOne() {
        Works both = withWorker(office.facilitySigningWith("ECDSA-P256"));
        Signer.DocumentSigner postQuantum = both.certifiedSigner("ML-DSA-44", 100);
        for (String mode : List.of("post-quantum", "hybrid-1")) {
            both.setMode(mode, null, null);
            Map<Integer, byte[]> hashes = Works.hashed().hashes();
            byte[] sod = post(both, WORKER + groups(hashes)).body();

            assertThat(SecurityObject.read(sod).signedData().signers()).hasSize(mode.equals("hybrid-1") ? 2 : 1);
            assertThat(verifies(DocumentFiles.empty().with(ElementaryFile.SOD, sod), hashes))
                    .as(mode)
                    .isTrue();
        }

        both.setMode("hybrid-2", null, null);
        Map<Integer, byte[]> hashes = Works.hashed().hashes();
        String form = WORKER + groups(hashes);
        refused(400, "file=EF.SOD2", post(both, form));
        assertThat(both.signers().getLast().used()).isEqualTo(2);
        DocumentFiles files = DocumentFiles.empty()
                .with(ElementaryFile.SOD, post(both, form + "&file=EF.SOD").body())
                .with(ElementaryFile.SOD2, post(both, form + "&file=EF.SOD2").body());

        assertThat(verifies(files, hashes)).isTrue();
        assertThat(both.signers().getLast().used()).isEqualTo(3);
        refused(400, "file=EF.SOD2", post(both, form));
        assertThat(post(both, WORKER + "&downloadCert=1&file=EF.SOD2").body()).isEqualTo(postQuantum.certificate());
    }

    private boolean verifies(DocumentFiles securityObjects, Map<Integer, byte[]> hashes) {
        Border border = Border.of(office.requester);
        return new PassiveAuthentication(Anchors.of(border.certificates()), border.crls())
                .check(securityObjects, hashes, office.clock.instant(), Policy.ANY_ALGORITHM)
                .valid();
    }

    private static Works withWorker(Works facility) {
        Office.shared()
                .requester
                .signServer()
                .add(new SignServer.NewWorker(facility.name, "MRTDSODSigner", null, null, null, null, null, null));
        return facility;
    }

    private static void refused(int status, String words, Http.Answer answer) {
        assertThat(answer.text()).contains(words);
        assertThat(answer.status()).as(answer.text()).isEqualTo(status);
    }

    private static String groups(Map<Integer, byte[]> hashes) {
        return hashes.entrySet().stream()
                .map(hash -> "&dataGroup" + hash.getKey() + "="
                        + URLEncoder.encode(
                                Base64.getEncoder().encodeToString(hash.getValue()), StandardCharsets.UTF_8))
                .collect(Collectors.joining());
    }

    private Http.Answer post(Works line, String form) {
        return send(line.token, "POST", "/signserver/sod", form);
    }

    private Http.Answer send(String password, String method, String path, String form) {
        String credentials = Base64.getEncoder().encodeToString(("line:" + password).getBytes(StandardCharsets.UTF_8));
        HttpRequest request = HttpRequest.newBuilder(office.service.url().resolve(path))
                .version(HttpClient.Version.HTTP_1_1)
                .header("Authorization", "Basic " + credentials)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .method(method, HttpRequest.BodyPublishers.ofString(form))
                .build();
        HttpResponse<byte[]> answer =
                HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofByteArray()).join();
        return new Http.Answer(answer.statusCode(), answer.headers(), answer.body());
    }
}
