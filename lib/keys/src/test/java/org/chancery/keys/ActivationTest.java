package org.chancery.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.keys.VaultContract.P256;
import static org.chancery.keys.VaultContract.assertRefused;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.chancery.keys.internal.cryptoki.Operator;
import org.chancery.testkit.OpenSc;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Vaults that an officer opens for a ceremony. */
class ActivationTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(strings = {"classical", "post-quantum"})
    void anEnteredPinOpensTheTokenUntilItIsClosed(String token) throws IOException {
        Path automatic = Tokens.folder().resolve(token + ".vault");
        VaultFile file = activated(automatic, "pin");
        assertThat(file.activation()).isEqualTo(Activation.PIN);
        assertRefused(file::open, "until an officer enters its PIN");

        // The operator keeps the module running, so that only a logout can end the login.
        try (Operator operator = new Operator(automatic)) {
            SigningKey key;
            try (Vault vault = file.open(pinOf(token))) {
                key = vault.generate(KeyId.random(), "Test", P256);
                operator.closesAllSessions();
                Judge.assertSigns(key, scratch);
                assertThat(operator.isLoggedIn()).isTrue();
            }
            assertThat(operator.isLoggedIn()).isFalse();
            try (Vault _ = file.open(pinOf(token))) {
                assertRefused(() -> key.sign(new byte[1]), "closed");
            }
        }
    }

    @Test
    void aWrongPinCostsOneTryAndLeavesNoTraceOnDisk() throws IOException {
        Path log = scratch.resolve("log");
        VaultFile file = activated(OpenSc.spy(Tokens.classical(), scratch.resolve("spied.vault"), log), "pin");

        assertRefused(() -> file.open(" "), "is empty");
        assertRefused(() -> file.open("a slip of the finger"), "Wrong PIN", "one of the token's tries");
        assertRefused(() -> file.open("a slip of the finger"), "Wrong PIN", "not tried again");

        assertThat(log).content().containsOnlyOnce(": C_Login");
        assertThat(scratch).isDirectoryNotContaining("glob:**.refused-pins");
        file.open(pinOf("classical")).close();
    }

    @Test
    void aCeremonyNeverSharesItsLogin() throws IOException {
        VaultFile automatic = VaultFile.read(Tokens.classical());
        VaultFile entered = activated(Tokens.classical(), "pin");
        String pin = pinOf("classical");

        try (Vault _ = automatic.open()) {
            assertRefused(() -> entered.open("anything"), "already open");
        }
        try (Vault vault = entered.open(pin)) {
            assertRefused(automatic::open, "already open");
            assertRefused(() -> entered.open(pin), "already open");
            Judge.assertSigns(vault.generate(KeyId.random(), "Test", P256), scratch);
        }
        assertRefused(() -> automatic.open(pin), "takes no entered PIN");
    }

    @Test
    void aTokenWithoutAPinPadSaysSo() throws IOException {
        VaultFile file = activated(Tokens.classical(), "pin-pad");

        assertThat(file.activation()).hasToString("pin-pad");
        assertRefused(file::open, "has no PIN pad", "activation = pin");
        assertRefused(() -> file.open("1234"), "takes no entered PIN");
    }

    @Test
    void aSoftwareVaultTakesAnEnteredPassphrase() throws IOException {
        Path automatic = scratch.resolve("own.vault");
        VaultFile.createSoftware(automatic);
        VaultFile file = activated(automatic, "pin");

        assertRefused(() -> file.open("another"), "Wrong passphrase");
        SigningKey key;
        try (Vault vault = file.open(Files.readString(scratch.resolve("own.passphrase")))) {
            key = vault.generate(KeyId.random(), "Test", P256);
            Judge.assertSigns(key, scratch);
        }
        assertRefused(() -> key.sign(new byte[1]), "closed");
        assertRefused(() -> activated(automatic, "pin-pad"), "no PIN pad");
    }

    @Test
    void aVaultFileCannotBothStoreItsPinAndAskForIt() {
        assertRefused(
                () -> VaultFile.read(Typed.variant(Tokens.classical(), "activation = pin")), "'pin-file' must go");
        assertRefused(() -> activated(Tokens.classical(), "manual"), "automatic, pin or pin-pad");
    }

    private static VaultFile activated(Path original, String activation) throws IOException {
        Path file = Typed.variant(original, "activation = " + activation);
        return VaultFile.read(
                Files.writeString(file, Files.readString(file).replaceAll("(pin|passphrase)-file.*", "")));
    }

    private static String pinOf(String token) throws IOException {
        return Files.readString(Tokens.folder().resolve(token).resolve("pin"));
    }
}
