package org.chancery.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.keys.VaultContract.P256;
import static org.chancery.keys.VaultContract.assertRefused;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.chancery.keys.internal.cryptoki.Operator;
import org.chancery.testkit.OpenSc;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TokenVaultTest {
    @TempDir
    Path scratch;

    static List<Path> tokens() {
        return List.of(Tokens.classical(), Tokens.postQuantum());
    }

    @ParameterizedTest
    @MethodSource("tokens")
    void aTokenRefusesToGiveUpAKeyEvenToSomeoneWithThePin(Path file) {
        try (Vault vault = VaultFile.read(file).open();
                Operator operator = new Operator(file)) {
            assertThat(operator.triesToTakeAnUnprotectedKey()).containsExactly("read", "wrapped");

            for (String name : List.of("ML-DSA-87", "RSA-PSS-2048", "ECDSA-P256")) {
                KeyId id = KeyId.random();
                if (vault.supports(Algorithms.named(name))) {
                    vault.generate(id, "Test", Algorithms.named(name));
                    assertThat(operator.triesToTake(id)).as(name).isEmpty();
                }
            }
            KeyId sealing = KeyId.random();
            vault.generateSealingKey(sealing, "Test");
            assertThat(operator.triesToTake(sealing)).isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("tokens")
    void aFleetingKeyIsNeverStoredSoNoCrashCanLeaveIt(Path file) {
        try (Vault vault = VaultFile.read(file).open()) {
            KeyId fleeting = KeyId.random();
            vault.generateFleeting(fleeting, P256);
            vault.generate(KeyId.random(), "Stored beside it", P256);

            assertThat(OpenSc.pkcs11Tool(file, "--list-objects", "--type", "privkey")
                            .succeeded())
                    .contains("Stored beside it")
                    .doesNotContain("rehearsal");
            assertThat(vault.find(fleeting, P256)).isPresent();
            vault.destroy(fleeting);
        }
    }

    @ParameterizedTest
    @MethodSource("tokens")
    void workGoesOnAfterSessionsTheLoginOrTheModuleWereLost(Path file) throws IOException {
        try (Vault vault = VaultFile.read(Typed.variant(file, "sessions = 2")).open();
                Operator operator = new Operator(file)) {
            KeyId id = KeyId.random();
            SigningKey key = vault.generate(id, "Test", P256);
            for (Runnable loss :
                    List.<Runnable>of(operator::closesAllSessions, operator::logsOut, operator::stopsTheModule)) {
                loss.run();
                assertThat(IntStream.range(0, 32).parallel().mapToObj(_ -> key.sign(new byte[1])))
                        .hasSize(32);
                Judge.assertSigns(key, scratch);
                loss.run();
                assertThat(vault.find(id, P256)).isPresent();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("tokens")
    void aKeyOutlivesItsProcessWhicheverModuleIsLoadedFirst(Path first) throws IOException {
        List<Path> order = first.equals(tokens().getFirst()) ? tokens() : tokens().reversed();

        List<String> signatures = OtherProcess.opening(order.toArray(Path[]::new))
                .run()
                .succeeded()
                .lines()
                .toList();

        for (int i = 0; i < order.size(); i++) {
            try (Vault vault = VaultFile.read(order.get(i)).open()) {
                SigningKey key = vault.find(OtherProcess.KEY, OtherProcess.algorithmFor(vault))
                        .orElseThrow();
                Judge.assertVerifies(key, OtherProcess.MESSAGE, HexFormat.of().parseHex(signatures.get(i)), scratch);
            }
        }
    }

    @Test
    void aSignatureWhoseAnswerIsLostIsNotMadeAgain() throws IOException, ReflectiveOperationException {
        Path log = scratch.resolve("log");
        Path file = OpenSc.spy(Tokens.classical(), scratch.resolve("spied.vault"), log);
        try (Vault vault = VaultFile.read(file).open();
                Operator operator = new Operator(file)) {
            SigningKey key = vault.generate(KeyId.random(), "Test", P256);

            operator.losesTheNextSignature();
            assertRefused(() -> key.sign(new byte[1]), "was not asked to sign again");
            assertThat(OpenSc.signatures(log)).isEqualTo(1);

            operator.closesAllSessions();
            Judge.assertSigns(key, scratch);
            assertThat(OpenSc.signatures(log)).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @MethodSource("tokens")
    void onlyAKeyMadeWrappableIsExtractable(Path file) {
        try (Vault vault = VaultFile.read(file).open()) {
            KeyId plain = KeyId.random();
            KeyId wrappable = KeyId.random();

            assertThat(vault.locate(vault.generate(plain, "Plain", P256).publicKey()))
                    .contains(new ForeignKey(plain, "Plain", true, false, true, false));
            assertThat(vault.locate(vault.generateWrappable(wrappable, "Backed up", P256)
                            .publicKey()))
                    .contains(new ForeignKey(wrappable, "Backed up", true, true, true, true));
        }
    }

    @Test
    void oneModuleServesTwoConfigurationsAtOnce() throws IOException {
        Path own = Tokens.provision(scratch.resolve("own"));
        for (Path shared : tokens()) {
            try (Vault first = VaultFile.read(shared).open()) {
                KeyId id = KeyId.random();
                SigningKey key = first.generate(id, "First", P256);
                try (Vault second =
                        VaultFile.read(own.resolve(shared.getFileName())).open()) {
                    assertThat(second.find(id, P256)).isEmpty();
                    Judge.assertSigns(second.generate(id, "Second", P256), scratch);
                }
                Judge.assertSigns(key, scratch);
            }
        }
    }

    @Test
    void oneModuleServesTwoTokensAtOnce() throws IOException {
        Path file = Tokens.provision(scratch.resolve("own")).resolve("classical.vault");
        try (Operator operator = new Operator(file)) {
            operator.addsToken("second");
        }
        try (Vault first = VaultFile.read(file).open();
                Operator operator = new Operator(file)) {
            KeyId id = KeyId.random();
            SigningKey key = first.generate(id, "First", P256);
            try (Vault second =
                    VaultFile.read(Typed.variant(file, "token = second")).open()) {
                SigningKey other = second.generate(id, "Second", P256);
                operator.stopsTheModule();
                Judge.assertSigns(other, scratch);
                Judge.assertSigns(key, scratch);
            }
            Judge.assertSigns(key, scratch);
        }
    }

    @Test
    void aTokenThatCannotHashIsGivenTheHash() throws IOException {
        Path config = Files.copy(Tokens.folder().resolve("classical/config"), scratch.resolve("config"));
        Files.writeString(
                config,
                "slots.mechanisms = CKM_RSA_PKCS_KEY_PAIR_GEN,CKM_RSA_PKCS,CKM_RSA_PKCS_PSS\n",
                StandardOpenOption.APPEND);

        try (Vault vault = VaultFile.read(Typed.variant(Tokens.classical(), "env.SOFTHSM2_CONF = " + config))
                .open()) {
            KeyId id = KeyId.random();
            Judge.assertSigns(vault.generate(id, "Test", Algorithms.named("RSA-PSS-2048")), scratch);
            Judge.assertSigns(vault.find(id, Algorithms.named("RSA-PKCS1-2048")).orElseThrow(), scratch);
            assertThat(vault.supports(P256)).isFalse();
            assertRefused(
                    () -> vault.generateSealingKey(KeyId.random(), "Test").seal(new byte[1], new byte[1]),
                    "C_EncryptInit returned CKR_MECHANISM_INVALID");
        }
    }

    @Test
    void aModuleThatIsMissingOrIsNoneIsNamed() throws IOException {
        Path notAModule = Path.of(System.getProperty("java.home"), "lib", System.mapLibraryName("syslookup"));

        assertRefused(() -> open("module = absent.so"), "absent.so", "no such file");
        assertRefused(() -> open("module = classical/config"), "Cannot load the PKCS#11 module", "config");
        assertRefused(() -> open("module = " + notAModule), "is not a PKCS#11 module");
    }

    @Test
    void aModuleWithoutItsConfigurationPointsToTheVariable() {
        assertRefused(() -> open("env.SOFTHSM2_CONF = ./absent"), "does not start", "SOFTHSM2_CONF");
    }

    @Test
    void anUnknownLabelIsAnsweredWithTheLabelsThereAre() {
        assertRefused(() -> open("token = Classical"), "no token labelled 'Classical'", "'classical'");
    }

    private static void open(String change) throws IOException {
        VaultFile.read(Typed.variant(Tokens.classical(), change)).open().close();
    }
}
