package org.chancery.cli.examine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.chancery.cli.Cli;
import org.chancery.testkit.Command.Result;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** With ETSI's specimen, the one published document that has a whole chain. */
class VerifyCommandTest {
    @TempDir
    Path document;

    Path csca;

    @BeforeEach
    void assemble() throws IOException {
        csca = PublicData.path("sod/etsi-2011/csca.cer");
        Files.write(document.resolve("EF.SOD.bin"), PublicData.bytes("sod/etsi-2011/EF.SOD.bin"));
        for (String file : List.of("DG1.bin", "DG2.bin", "DG3.bin", "DG4.bin")) {
            Files.write(document.resolve(file), PublicData.bytes("sod/bsi-2008/" + file));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"2012-01-01", "2012-01-01T00:00:00Z", "2012-01-01 00:00", "2012-01-01T01:00:00+01:00"})
    void theSpecimenIsValidInItsTimeWithRevocationUndetermined(String time) {
        Result run = verify("--trust", PublicData.path("masterlists/ch-2018-10-05.ml"), csca, "--at", time, "--json");

        run.succeeded();
        JsonNode report = Cli.json(run);
        assertThat(report.get("valid").asBoolean()).isTrue();
        assertThat(report.get("reasons")).isEmpty();
        assertThat(report.get("at").asString()).isEqualTo("2012-01-01T00:00:00Z");
        assertThat(report.get("steps").toString()).contains("revocation-undetermined");
    }

    @Test
    void peopleSeeEachStepAndTheAlgorithmsStanding() {
        assertThat(verify("--trust", csca, "--at", "2012-01-01").succeeded())
                .containsSubsequence(
                        "hashes",
                        "signature",
                        "anchor",
                        "validity",
                        "revocation",
                        "RSA-PSS with SHA-256 (standing: icao)",
                        "\nVALID at");
    }

    @ParameterizedTest
    @CsvSource({
        "DG1.bin, 60, DG1",
        "DG2.bin, 9000, DG2",
        "EF.SOD.bin, 1930, signature of EF.SOD",
        "EF.SOD.bin, 1300, DS certificate",
        "EF.SOD.bin, 2, damaged"
    })
    void oneFlippedByteFailsWithTheReason(String file, int position, String reason) throws IOException {
        byte[] bytes = Files.readAllBytes(document.resolve(file));
        bytes[position] ^= 1;
        Files.write(document.resolve(file), bytes);

        assertInvalid(reason, "--trust", csca, "--at", "2012-01-01");
    }

    @Test
    void anotherTimeIssuerOrPolicyFailsWithTheReason() {
        assertInvalid("2040", "--trust", csca, "--at", "2040-01-01");
        assertInvalid("issuer unknown", "--trust", PublicData.path("pkd/masterlists-2019.ldif"), "--at", "2012-01-01");
        assertInvalid("issuer unknown", "--trust", PublicData.path("certs/si-ds-2014.cer"), "--at", "2012-01-01");
        assertInvalid("post-quantum", "--trust", csca, "--at", "2012-01-01", "--require", "post-quantum");
    }

    @Test
    void anotherStatesCrlLeavesRevocationUndetermined() {
        assertThat(verify("--trust", csca, "--at", "2012-01-01", "--crl", PublicData.path("crls/gb-2021-06-22.crl"))
                        .succeeded())
                .contains("revocation-undetermined");
    }

    @Test
    void aMistakenOptionIsWrongUsageAndNotAVerdict() {
        assertUnusable("--trust");
        assertUnusable("is not a time", "--trust", csca, "--at", "yesterday");
        assertUnusable("only post-quantum", "--trust", csca, "--require", "hybrid");
        assertUnusable("holds no CRL", "--trust", csca, "--crl", csca);
        assertUnusable("holds no certificate", "--trust", PublicData.path("crls/gb-2021-06-22.crl"));
        assertUnusable("not a certificate, CRL, master list", "--trust", document.resolve("EF.SOD.bin"));
    }

    private void assertInvalid(String reason, Object... options) {
        Result run = verify(
                Stream.concat(Arrays.stream(options), Stream.of("--json")).toArray());

        assertThat(run.status()).isEqualTo(1);
        assertThat(Cli.json(run).get("valid").asBoolean()).isFalse();
        assertThat(Cli.json(run).get("reasons").toString()).contains(reason);
    }

    private void assertUnusable(String message, Object... options) {
        Result run = verify(options);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message);
    }

    private Result verify(Object... options) {
        return Cli.run(Stream.concat(Stream.of("verify", document), Arrays.stream(options))
                .toArray());
    }
}
