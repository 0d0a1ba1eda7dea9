package org.chancery.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.keys.VaultContract.P256;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.IntStream;
import org.chancery.testkit.Checkout;
import org.chancery.testkit.Command;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProvisionTest {
    private static final List<String> NAMES = List.of("classical", "post-quantum");

    @TempDir
    Path folder;

    @Test
    void twoRunsAtOnceMakeEachTokenOnce() throws IOException {
        List<Command.Result> runs = IntStream.range(0, 2)
                .parallel()
                .mapToObj(_ -> provision(folder))
                .toList();

        assertThat(runs).allSatisfy(run -> assertThat(run.succeeded()).isEmpty());
        for (String name : NAMES) {
            assertThat(runs.get(0).err() + runs.get(1).err()).containsOnlyOnce("Making the " + name + " token");
            assertThat(Files.getPosixFilePermissions(folder.resolve(name + "/pin")))
                    .isEqualTo(PosixFilePermissions.fromString("rw-------"));
            VaultFile.read(folder.resolve(name + ".vault")).open().close();
        }
    }

    @Test
    void aSecondRunKeepsKeysAndMendsPathsAfterAMove() throws IOException {
        KeyId id = KeyId.random();
        Path before = Tokens.provision(folder.resolve("before"));
        for (String name : NAMES) {
            Path file = before.resolve(name + ".vault");
            try (Vault vault = VaultFile.read(file).open()) {
                vault.generate(id, "Test", P256);
            }
            Files.writeString(file, Files.readString(file).replace("module = /", "module = /moved/") + "sessions = 3");
        }

        Path after = Tokens.provision(Files.move(before, folder.resolve("after \"the\" move")));

        for (String name : NAMES) {
            assertThat(after.resolve(name + ".vault")).content().contains("sessions = 3");
            try (Vault vault = VaultFile.read(after.resolve(name + ".vault")).open()) {
                assertThat(vault.find(id, P256)).isPresent();
            }
        }
    }

    @Test
    void whenOneTokenCannotBeHadTheOtherIsMadeAndTheReasonComesLast() {
        Path awkward = folder.resolve("a=b");

        Command.Result run = provision(awkward);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err().lines().toList().getLast()).startsWith("No classical token: SoftHSMv2 cannot");
        assertThat(awkward)
                .isDirectoryNotContaining(path -> path.getFileName().toString().contains("classical"));
        VaultFile.read(awkward.resolve("post-quantum.vault")).open().close();
    }

    private static Command.Result provision(Path target) {
        return Command.of(Checkout.root().resolve("hsm-config/provision"), target)
                .run();
    }
}
