package org.chancery.cli.examine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.chancery.cli.Cli;
import org.chancery.icao.asn1.Pem;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class LintCommandTest {
    @TempDir
    Path folder;

    @Test
    void aConformantCertificateHasNoFindings() {
        assertThat(Cli.run("lint", PublicData.path("certs/de-csca-07.cer")).succeeded())
                .isEqualToIgnoringNewLines("CSCA root certificate: errors 0, warnings 0");
    }

    @Test
    void anErrorExitsWithOneAndCitesItsRule() {
        var result = Cli.run("lint", PublicData.path("certs/odd/negative-serial-al.cer"), "--json");

        assertThat(result.status()).isEqualTo(1);
        JsonNode first = Cli.json(result).get("findings").get(0);
        assertThat(first.get("rule").asString()).isEqualTo("certificate.serial-positive");
        assertThat(first.get("severity").asString()).isEqualTo("error");
        assertThat(first.get("citation").asString()).isEqualTo("Doc 9303-12 §7.1.1");
        assertThat(first.get("message").asString()).isEqualTo("the serial number must be positive");
    }

    @Test
    void aWarningAloneExitsWithZero() {
        assertThat(Cli.run("lint", PublicData.path("masterlists/icao-2023-03-10.ml"))
                        .succeeded())
                .contains("warning: the signature is valid, but the DigestInfo omits", "master list: errors 0");
    }

    @Test
    void eachBlockOfAPemFileIsLinted() throws IOException {
        Path bundle = Files.writeString(
                folder.resolve("bundle.pem"),
                Pem.encode("CERTIFICATE", PublicData.bytes("certs/de-csca-07.cer"))
                        + Pem.encode("X509 CRL", PublicData.bytes("crls/ca-2021-07-08.crl")));

        var result = Cli.run("lint", bundle);

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).contains("error: PEM block 2: reasonCode").doesNotContain("PEM block 1");
    }

    @Test
    void aDocumentFolderIsLintedForItsDayOfIssue() {
        Path specimen = PublicData.path("sod/bsi-2008");

        assertThat(Cli.run("lint", specimen, "--issued", "2026-12-31").out()).doesNotContain("dated.");
        assertThat(Cli.run("lint", specimen, "--issued", "2027-01-01").out()).contains("dated.pace");
        assertThat(Cli.run("lint", specimen, "--issued", "2028-01-01", "--access", "both")
                        .out())
                .contains("dated.no-bac", "dated.two-letter-code")
                .doesNotContain("dated.pace");
    }

    @Test
    void unreadableInputGetsOneLineThatNamesIt() throws IOException {
        Path cut = Files.write(folder.resolve("cut.cer"), Arrays.copyOf(PublicData.bytes("certs/nl-csca.cer"), 300));
        Path text = Files.writeString(folder.resolve("notes.txt"), "0 certificates here");
        Path empty = Files.createFile(folder.resolve("empty"));

        for (Path file : new Path[] {cut, text, empty, folder, folder.resolve("absent")}) {
            var result = Cli.run("lint", file, "--json");
            assertThat(result.status()).isEqualTo(2);
            assertThat(result.out()).isEmpty();
            assertThat(result.err()).hasLineCount(1).contains(file.toString());
        }
    }
}
