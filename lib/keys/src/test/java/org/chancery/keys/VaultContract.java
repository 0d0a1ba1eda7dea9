package org.chancery.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every vault does alike. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class VaultContract {
    static final Algorithm P256 = Algorithms.named("ECDSA-P256");
    static final byte[] SECRET = {1, 2, 3};
    static final byte[] CONTEXT = {4, 5};

    @TempDir
    Path scratch;

    VaultFile file;
    Vault vault;

    abstract VaultFile vaultFile(Path folder);

    abstract boolean shouldSupport(Algorithm algorithm);

    @BeforeAll
    void open(@TempDir Path folder) {
        file = vaultFile(folder);
        vault = file.open();
    }

    @AfterAll
    void close() {
        vault.close();
    }

    static List<Algorithm> quickAlgorithms() {
        return Costs.cheap().stream()
                .filter(algorithm -> !algorithm.composite())
                .toList();
    }

    /** A composite's halves are keys like those that are tried alone. {@link CompositeTest} joins them. */
    List<Algorithm> costlyAlgorithms() {
        return Costs.costly().stream()
                .filter(algorithm -> !algorithm.composite())
                .toList();
    }

    static void assertRefused(ThrowingCallable act, String... words) {
        assertThatExceptionOfType(VaultException.class).isThrownBy(act).withMessageContainingAll(words);
    }

    @ParameterizedTest
    @MethodSource("quickAlgorithms")
    void anAlgorithmSignsAsOpenSslExpectsOrIsRefusedWithNothingLeft(Algorithm algorithm) throws IOException {
        KeyId id = KeyId.random();
        assertThat(vault.supports(algorithm)).isEqualTo(shouldSupport(algorithm));
        if (shouldSupport(algorithm)) {
            Judge.assertSigns(vault.generate(id, "Test", algorithm), scratch);
            vault.destroy(id);
        } else {
            assertRefused(() -> vault.generate(id, "Test", algorithm), "does not support " + algorithm);
        }
        assertThat(vault.find(id, algorithm)).isEmpty();
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("costlyAlgorithms")
    void soDoLargeRsaKeysAndEverySetOfSlhDsa(Algorithm algorithm) throws IOException {
        anAlgorithmSignsAsOpenSslExpectsOrIsRefusedWithNothingLeft(algorithm);
    }

    @Test
    void aFleetingKeySignsAndIsGoneOnceDestroyed() throws IOException {
        KeyId id = KeyId.random();
        SigningKey key = vault.generateFleeting(id, P256);
        Judge.assertSigns(key, scratch);

        vault.destroy(id);

        assertThat(vault.locate(key.publicKey())).isEmpty();
        assertThat(SigningRate.measure(P256, List.of(vault), 2, Duration.ZERO).signatures())
                .isEqualTo(2);
    }

    @Test
    void keysAreFoundAgainAfterTheVaultWasClosed() throws IOException {
        KeyId signing = KeyId.random();
        KeyId sealing = KeyId.random();
        SubjectPublicKeyInfo publicKey =
                vault.generate(signing, "Schlüssel", P256).publicKey();
        byte[] sealed = vault.generateSealingKey(sealing, "").seal(SECRET, CONTEXT);

        vault.close();
        vault = file.open();

        SigningKey found = vault.find(signing, P256).orElseThrow();
        assertThat(found.publicKey()).isEqualTo(publicKey);
        Judge.assertSigns(found, scratch);
        assertThat(vault.findSealingKey(sealing).orElseThrow().open(sealed, CONTEXT))
                .isEqualTo(SECRET);
    }

    @Test
    void anIdInUseIsRefusedAndItsKeyKept() {
        KeyId id = new KeyId(KeyId.random().hex().repeat(8));
        SigningKey key = vault.generate(id, "First", P256);

        assertRefused(() -> vault.generate(id, "Second", P256), "already in use");
        assertRefused(() -> vault.generateSealingKey(id, "Third"), "already in use");
        assertThat(vault.find(id, P256).orElseThrow().publicKey()).isEqualTo(key.publicKey());
    }

    @Test
    void aKeyIsNotHandedOutForAnotherAlgorithmOrUse() {
        KeyId signing = KeyId.random();
        KeyId sealing = KeyId.random();
        vault.generate(signing, "Test", P256);
        vault.generateSealingKey(sealing, "Test");

        for (String other : List.of("ECDSA-P384", "ECDSA-brainpoolP256r1", "RSA-PSS-2048", "ML-DSA-44")) {
            assertRefused(() -> vault.find(signing, Algorithms.named(other)), "is not a key for " + other);
        }
        assertThat(vault.findSealingKey(signing)).isEmpty();
        assertThat(vault.find(sealing, P256)).isEmpty();
    }

    @Test
    void aDestroyedKeyStopsWorkingAndItsNeighbourDoesNot() throws IOException {
        KeyId id = KeyId.random();
        SigningKey doomed = vault.generate(id, "Same label", P256);
        SigningKey neighbour = vault.generate(new KeyId(id.hex() + "00"), "Same label", P256);
        Judge.assertSigns(doomed, scratch);

        vault.destroy(id);
        vault.destroy(id);

        assertRefused(() -> doomed.sign(SECRET), "no longer");
        Judge.assertSigns(neighbour, scratch);
    }

    @Test
    void closingOneOpeningEndsItsKeysAndLeavesTheOtherWorking() throws IOException {
        KeyId id = KeyId.random();
        SigningKey first = vault.generate(id, "Test", P256);
        Vault again = file.open();
        SigningKey second = again.find(id, P256).orElseThrow();

        again.close();
        again.close();

        assertRefused(() -> second.sign(SECRET), "closed");
        Judge.assertSigns(first, scratch);
    }

    @Test
    void secretsOfAnyLengthOpenAsTheyWereSealed() {
        SealingKey key = vault.generateSealingKey(KeyId.random(), "Test");
        Random random = new Random(1);
        for (int length : new int[] {0, 1, 15, 16, 17, 32, 4096}) {
            byte[] secret = new byte[length];
            random.nextBytes(secret);
            for (byte[] context : List.of(new byte[0], CONTEXT)) {
                byte[] sealed = key.seal(secret, context);
                assertThat(key.open(sealed, context)).isEqualTo(secret);
                assertThat(key.seal(secret, context)).isNotEqualTo(sealed);
            }
        }
    }

    @Test
    void aSealedSecretOpensOnlyUnalteredUnderItsOwnKeyAndContext() {
        SealingKey key = vault.generateSealingKey(KeyId.random(), "Test");
        SealingKey other = vault.generateSealingKey(KeyId.random(), "Other");
        for (byte[] secret : List.of(SECRET, new byte[0])) {
            byte[] sealed = key.seal(secret, CONTEXT);
            for (int i = 0; i < sealed.length; i++) {
                byte[] flipped = sealed.clone();
                flipped[i] ^= 1;
                byte[] cut = Arrays.copyOf(sealed, i);
                assertRefused(() -> key.open(flipped, CONTEXT), "altered");
                assertRefused(() -> key.open(cut, CONTEXT), "altered");
            }
            assertRefused(() -> key.open(sealed, SECRET), "context");
            assertRefused(() -> other.open(sealed, CONTEXT), "another key");
            assertThat(key.open(sealed, CONTEXT)).isEqualTo(secret);
        }
    }

    @Test
    void manyThreadsMakeUseAndDestroyKeysAtOnce() throws Exception {
        SigningKey shared = vault.generate(KeyId.random(), "Shared", P256);
        List<Callable<byte[]>> work = IntStream.range(0, 16)
                .<Callable<byte[]>>mapToObj(thread -> () -> signAmidChurn(shared, thread))
                .toList();
        try (ExecutorService threads = Executors.newFixedThreadPool(work.size())) {
            List<Future<byte[]>> signatures = threads.invokeAll(work);
            for (int thread = 0; thread < work.size(); thread++) {
                Judge.assertVerifies(
                        shared,
                        new byte[] {(byte) thread},
                        signatures.get(thread).get(),
                        scratch);
            }
        }
    }

    private byte[] signAmidChurn(SigningKey shared, int thread) {
        KeyId id = KeyId.random();
        SealingKey own = vault.generateSealingKey(id, "Own");
        for (int i = 0; i < 25; i++) {
            assertThat(shared.sign(SECRET)).isNotEmpty();
            assertThat(own.open(own.seal(SECRET, CONTEXT), CONTEXT)).isEqualTo(SECRET);
        }
        vault.destroy(id);
        return shared.sign(new byte[] {(byte) thread});
    }

    @Test
    void aKeyIsFoundByItsPublicHalfAndByNoOther() throws IOException {
        for (String name : List.of("ML-DSA-44", "RSA-PSS-2048", "ECDSA-P384")) {
            Algorithm algorithm = Algorithms.named(name);
            SubjectPublicKeyInfo other = ThrowAwayKeys.generate(algorithm).publicKey();
            assertThat(vault.locate(other)).isEmpty();
            if (shouldSupport(algorithm)) {
                KeyId id = KeyId.random();
                SubjectPublicKeyInfo publicKey =
                        vault.generateWrappable(id, "Test", algorithm).publicKey();

                assertThat(vault.locate(publicKey)).map(ForeignKey::id).contains(id);
                Judge.assertSigns(vault.find(id, algorithm, publicKey).orElseThrow(), scratch);
                assertRefused(() -> vault.find(id, algorithm, other), "does not belong");
                vault.destroy(id);
                assertThat(vault.locate(publicKey)).isEmpty();
            }
        }
    }

    @Test
    void aKeyThatNoAlgorithmFitsIsNotLookedFor() {
        var unknown = new AlgorithmIdentifier(new ASN1ObjectIdentifier("2.999.1"));

        assertRefused(() -> vault.locate(new SubjectPublicKeyInfo(unknown, SECRET)), "no algorithm", "2.999.1");
    }
}
