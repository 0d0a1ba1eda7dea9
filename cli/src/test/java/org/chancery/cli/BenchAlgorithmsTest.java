package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.chancery.testkit.Command.Result;
import org.chancery.testkit.OpenSc;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class BenchAlgorithmsTest {
    @TempDir
    Path folder;

    @Test
    void sizesNeedNoTokenAndNeverOverwriteAnEarlierReport() {
        Path out = folder.resolve("report");

        assertThat(bench("ML-DSA-44", "--sizes", "--out", out).succeeded())
                .containsPattern("ML-DSA-44 +standard +1,312 +2,420");
        assertThat(out.resolve("pairings.svg")).exists();
        refused(bench("ML-DSA-44", "--sizes", "--out", out), "is not empty");
    }

    @Test
    void wrongUsageIsRefusedBeforeAnyWork() throws IOException {
        Path vault =
                Files.writeString(folder.resolve("own.vault"), "type = software\nfolder = ./keys\nactivation = pin\n");

        refused(bench("Dilithium2"), "There are: ML-DSA-44");
        refused(bench("--vault", folder.resolve("missing.vault")), "missing.vault");
        refused(bench("--vault", vault), "is a software vault");
        refused(bench("--vault", vault, "--software"), "do not go with --vault");
        refused(Cli.run("bench", "overload", "algorithms"), "runs alone");
        refused(Cli.run("bench", "--json", "algorithms"), "runs alone");
        assertThat(refused(bench("--pin", "86420975"), "VAULT=FILE")).doesNotContain("86420975");
    }

    @Tag("slow")
    @Test
    void anAuthorityTimesItsOwnTokensAndIsLeftWithNoKeyOnThem() throws IOException {
        Path tokens = Tokens.provision(folder.resolve("tokens"));
        Path newer = tokens.resolve("post-quantum.vault");
        Path older = tokens.resolve("classical.vault");
        // The older one stores no PIN.
        List<String> lines = Files.readAllLines(older);
        String stored = lines.stream()
                .filter(line -> line.startsWith("pin-file"))
                .findFirst()
                .orElseThrow();
        Path locked = Files.write(
                tokens.resolve("old.vault"),
                lines.stream()
                        .map(line -> line.equals(stored) ? "activation = pin" : line)
                        .toList());
        Path pin = tokens.resolve(stored.substring(stored.indexOf('=') + 1).strip());
        Path out = folder.resolve("report");
        String composite = "MLDSA65-ECDSA-brainpoolP256r1-SHA512";

        Result result = Installed.chancery(
                        "bench",
                        "algorithms",
                        "ML-DSA-44",
                        composite,
                        "--quick",
                        "--json",
                        "--out",
                        out,
                        "--vault",
                        newer,
                        "--vault",
                        locked,
                        "--pin",
                        "old=" + pin)
                .run();

        result.succeeded();
        JsonNode report = Cli.json(result);
        JsonNode onToken = named(report, "algorithms/ML-DSA-44/sign/post-quantum");
        double inSoftware =
                named(report, "algorithms/ML-DSA-44/sign/software").get("value").asDouble();
        assertThat(onToken.get("beside").asDouble()).isEqualTo(inSoftware);
        assertThat(onToken.get("ratio").asDouble())
                .isPositive()
                .isCloseTo(onToken.get("value").asDouble() / inSoftware, within(1e-9));
        assertThat(named(report, "algorithms/" + composite + "/issue/post-quantum+old")
                        .at("/spread/calls")
                        .asLong())
                .isPositive();
        assertThat(report.get("gaps").findValuesAsString("place")).containsExactly("old", "post-quantum", "old");
        assertThat(result.err()).contains("2 of 2: " + composite);
        assertThat(out.resolve("README.md")).content().contains("It lacks ML-DSA-44, " + composite, "(validate.svg)");
        for (Path vault : List.of(newer, older)) {
            assertThat(OpenSc.pkcs11Tool(vault, "--list-objects").succeeded()).doesNotContain("Key Object");
        }
    }

    @Tag("slow")
    @Test
    void aFullRunTimesSoftwareInJvmsOfItsOwn() {
        Result result =
                Installed.chancery("bench", "algorithms", "X25519", "--json").run();

        result.succeeded();
        JsonNode timing = named(Cli.json(result), "algorithms/X25519/decapsulate/software");
        assertThat(timing.at("/spread/samples").asInt()).isEqualTo(5);
        assertThat(timing.get("value").asDouble()).isPositive();
    }

    private static Result bench(Object... arguments) {
        return Cli.run(Stream.concat(Stream.of("bench", "algorithms"), Stream.of(arguments))
                .toArray());
    }

    private static String refused(Result result, String why) {
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(why);
        return result.err();
    }

    private static JsonNode named(JsonNode report, String name) {
        return report.get("results")
                .valueStream()
                .filter(result -> result.get("name").asString().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
