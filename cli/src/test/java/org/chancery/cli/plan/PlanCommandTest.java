package org.chancery.cli.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.chancery.cli.Cli;
import org.chancery.keys.VaultFile;
import org.chancery.testkit.Command.Result;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class PlanCommandTest {
    @Tag("slow")
    @Test
    void withNoArgumentsItComparesEveryModeAndFamilyInOneTable() {
        assertThat(Cli.run("plan").succeeded())
                .containsOnlyOnce("APDUs")
                .contains("classical", "post-quantum", "hybrid-1", "hybrid-2")
                .contains("RSA-PSS", "ECDSA", "ML-DSA-44", "SLH-DSA", "MLDSA44-ECDSA", "Falcon-512")
                .doesNotContain("TOO LARGE");
    }

    @Test
    void theRateIsMeasuredInTheNamedVaultWhichKeepsNothing(@TempDir Path folder) {
        VaultFile.createSoftware(folder.resolve("trial.vault"));

        JsonNode forecast = Cli.json(Cli.run(
                        "plan",
                        "--ds",
                        "falcon-512",
                        "--vault",
                        folder.resolve("trial.vault"),
                        "--millis",
                        10,
                        "--json"))
                .at("/forecasts/0");

        assertThat(forecast.get("standing").asString()).isEqualTo("experimental");
        assertThat(forecast.at("/chains/0/rate/kind").asString()).isEqualTo("software");
        assertThat(forecast.get("documentsPerSecond").asDouble()).isPositive();
        assertThat(folder.resolve("trial.keys").toFile().list()).containsExactly("master");
    }

    @Test
    void whatDoesNotFitIsSaidWithTheSizesAndFails() {
        Result result = Cli.run("plan", "--mode", "hybrid-2", "--capacity", 30_000);

        assertThat(result.status()).isOne();
        assertThat(result.out())
                .contains("DOES NOT FIT", "capacity of 30,000", "EF.SOD2", "The portrait may have up to");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --ds Dilithium2                 | Unknown algorithm
            --csca LMS                      | stateful
            --mode classical --ds ML-DSA-44 | does not suit
            --chip acme                     | give another's figures
            --capacity 0                    | capacity
            --portrait 99999999999          | a portrait has
            --portrait absent.jpg           | no such file
            --block-size 9000               | a block has
            --threads 0                     | threads
            --vault absent.vault            | absent.vault
            """)
    void badOptionsAreExplained(String options, String message) {
        Result result = Cli.run((Object[]) ("plan " + options).split(" "));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(message).hasLineCount(1);
    }
}
