package org.chancery.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.keys.VaultContract.P256;
import static org.chancery.keys.VaultContract.assertRefused;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.chancery.keys.internal.cryptoki.Operator;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kryoptic locks at the tenth wrong PIN in a row, and says so from the ninth. That makes its count visible. */
class WrongPinTest {
    private static final String WRONG = "not-the-pin";

    @TempDir
    Path folder;

    Path file;
    Path pin;

    @BeforeEach
    void provision() {
        file = Tokens.provision(folder).resolve("post-quantum.vault");
        pin = folder.resolve("post-quantum/pin");
    }

    @Test
    void restartsAndReplicasSpendOneTryBetweenThem() throws IOException {
        String right = Files.readString(pin);
        Files.writeString(pin, WRONG);
        mistype(7);

        assertThat(IntStream.range(0, 3)
                        .parallel()
                        .mapToObj(_ -> OtherProcess.opening(file).run().succeeded()))
                .allMatch(said -> said.startsWith("Wrong PIN") && !said.contains(WRONG))
                .filteredOn(said -> said.contains("may soon lock"))
                .hasSize(1);
        assertRefused(VaultFile.read(file)::open, "refused before", "post-quantum.refused-pins");
        assertThat(folder.resolve("post-quantum.refused-pins")).content().doesNotContain(WRONG);

        Files.writeString(pin, right);
        VaultFile.read(file).open().close();
    }

    @Test
    void anotherVaultFileDoesNotEarnAnotherTry() throws IOException {
        for (Path token : new Path[] {file, folder.resolve("classical.vault")}) {
            assertRefused(VaultFile.read(Typed.withPin(token, WRONG))::open, "Wrong PIN", "will not be tried again");
            assertRefused(VaultFile.read(Typed.withPin(token, WRONG))::open, "Wrong PIN", "was not tried again");

            VaultFile.read(token).open().close();
        }
    }

    @Test
    void theLastTryIsLeftToAPerson() {
        mistype(9);
        assertRefused(VaultFile.read(file)::open, "One more wrong PIN would lock");

        mistype(1);
        assertRefused(VaultFile.read(file)::open, "is locked");
    }

    @Test
    void aWrongPinDoesNotRideOnAnOpenVaultsLogin() throws IOException {
        try (Vault vault = VaultFile.read(file).open()) {
            assertRefused(VaultFile.read(Typed.withPin(file, WRONG))::open, "Wrong PIN");

            Judge.assertSigns(vault.generate(KeyId.random(), "Test", P256), folder);
        }
    }

    @Tag("slow")
    @Test
    void thePoolDoesNotRetryAPinThatHasStoppedWorking() throws IOException {
        try (Vault vault = VaultFile.read(file).open();
                Operator operator = new Operator(file)) {
            SigningKey key = vault.generate(KeyId.random(), "Test", P256);
            String right = Files.readString(pin);
            Files.writeString(pin, WRONG);
            operator.closesAllSessions();

            IntStream.range(0, 12).parallel().forEach(_ -> assertRefused(() -> key.sign(new byte[1]), "Wrong PIN"));

            Files.writeString(pin, right);
            Judge.assertSigns(key, folder);
        }
    }

    @Test
    void noPinIsOfferedWhereARefusalCouldNotBeRecorded() throws IOException {
        assertRefused(
                VaultFile.read(Typed.variant(file, "refused-pins = absent/record"))::open,
                "absent/record",
                "Set 'refused-pins'");
    }

    private void mistype(int times) {
        try (Operator operator = new Operator(file)) {
            IntStream.range(0, times).forEach(_ -> operator.mistypesThePin());
        }
    }
}
