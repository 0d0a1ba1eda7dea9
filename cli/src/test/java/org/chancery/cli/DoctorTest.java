package org.chancery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.chancery.keys.VaultFile;
import org.chancery.testkit.Checkout;
import org.chancery.testkit.Command.Result;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Test;

/** The doctor where there is no installation yet. */
class DoctorTest {
    private final Path folder = Installed.scratch("doctor");

    @Test
    void aBareVaultFileIsEnoughToTryAnHsm() {
        Result result = Cli.run("doctor", Tokens.classical(), "--algorithm", "ecdsa-p256", "--algorithm", "ML-DSA-44");

        assertThat(result.succeeded())
                .contains(
                        "ok       mechanism classical ECDSA-P256",
                        "skipped  mechanism classical ML-DSA-44: Not offered.",
                        "ok       mechanism classical AES-256-GCM",
                        "Faults: 0. Warnings: 0.");
    }

    @Test
    void anHsmThatCanDoNothingThatWasAskedIsAFault() {
        assertThat(faults(Cli.run("doctor", Tokens.classical(), "--algorithm", "ML-DSA-44", "--json")))
                .singleElement()
                .asString()
                .contains("None of the algorithms works");
    }

    @Test
    void oneFaultDoesNotHideTheNext() throws IOException {
        Path vaults = Files.createDirectories(folder.resolve("data/vaults"));
        Files.writeString(vaults.resolve("torn.vault"), "type = pkcs11\nopen-sesame\n");
        Files.writeString(vaults.resolve("typo.vault"), "type = pkcs11\nmodule = ./x.so\ntoken = a\npin-file = pin\n");

        Result result = Cli.run(
                "doctor", "--data", vaults.getParent(), "--high-water", vaults, "--tls-key", "key.pem", "--json");

        assertThat(String.join("\n", faults(result)))
                .contains("--tls-certificate", "CHANCERY_HIGH_WATER", "line 2", "pin does not exist", "x.so")
                .doesNotContain("open-sesame");
    }

    @Test
    void itMakesNeitherADatabaseNorAMarkNorAVault() throws IOException {
        Path keys = Files.createDirectories(folder.resolve("keys"));
        Files.writeString(folder.resolve("new.vault"), "type = software\nfolder = keys\nactivation = pin\n");

        Cli.run("doctor", "--data", folder.resolve("data"), "--vaults", folder, "--activate", "new")
                .succeeded();

        assertThat(keys).isEmptyDirectory();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("keys", "new.vault");
    }

    @Test
    void aVaultThatNeedsAnOfficerIsNotOpenedUnasked() throws IOException {
        Path file = Files.writeString(
                folder.resolve("root.vault"), "type = pkcs11\nmodule = ./x.so\ntoken = a\nactivation = pin\n");

        assertThat(Cli.run("doctor", file).succeeded()).contains("--activate root");
    }

    @Test
    void eachVendorsExampleCanBeReadAndSaysThatItIsUntried() throws IOException {
        String manual = Files.readString(Checkout.root().resolve("docs/doctor.md"));
        try (Stream<Path> files = Files.list(Checkout.root().resolve("hsm-config/vendors"))) {
            assertThat(files).isNotEmpty().allSatisfy(file -> {
                assertThat(VaultFile.read(file).kind()).isEqualTo(VaultFile.Kind.PKCS11);
                assertThat(file).content().contains("# UNTRIED");
                assertThat(manual).contains("`" + file.getFileName() + "`");
            });
        }
    }

    /** Each as its check, a colon and its message. The exit status must agree. */
    static List<String> faults(Result result) {
        List<String> faults = Cli.json(result)
                .get("findings")
                .valueStream()
                .filter(finding -> finding.get("status").asString().equals("fault"))
                .map(finding -> finding.get("check").asString() + ": "
                        + finding.get("message").asString())
                .toList();
        assertThat(result.status()).as(result.err()).isEqualTo(faults.isEmpty() ? 0 : 1);
        assertThat(Cli.json(result).get("healthy").asBoolean()).isEqualTo(faults.isEmpty());
        return faults;
    }
}
