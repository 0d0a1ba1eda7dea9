package org.chancery.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.chancery.keys.VaultContract.assertRefused;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.chancery.keys.verification.Verdict;
import org.chancery.keys.verification.VerifyingKey;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A composite's halves on two tokens, as in a state that keeps its old HSM. */
class CompositeTest {
    private static final Algorithm COMPOSITE = Algorithms.named("MLDSA65-ECDSA-brainpoolP256r1-SHA512");
    private static final byte[] MESSAGE = {1, 2, 3};

    @TempDir
    Path folder;

    static List<Algorithm> cheap() {
        return Costs.cheap().stream().filter(Algorithm::composite).toList();
    }

    static List<Algorithm> costly() {
        return Costs.costly().stream().filter(Algorithm::composite).toList();
    }

    @ParameterizedTest
    @MethodSource("cheap")
    void halvesOnTwoTokensSignAsOne(Algorithm algorithm) throws IOException {
        KeyId id = KeyId.random();
        try (Vault newer = VaultFile.read(Tokens.postQuantum()).open();
                Vault older = VaultFile.read(Tokens.classical()).open()) {
            SigningKey key = algorithm.join(List.of(
                    newer.generate(id, "Test", algorithm.parts().getFirst()),
                    older.generate(id, "Test", algorithm.parts().getLast())));

            Judge.assertSigns(key, folder);
            assertThat(older.supports(algorithm)).isFalse();
            older.destroy(id);
            assertRefused(() -> key.sign(MESSAGE), "no longer");
            newer.destroy(id);
        }
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("costly")
    void soDoThoseWithLargeRsaKeys(Algorithm algorithm) throws IOException {
        halvesOnTwoTokensSignAsOne(algorithm);
    }

    @Test
    void oneBadHalfFailsTheWholeAndIsNamed() {
        SigningKey key = ThrowAwayKeys.generate(COMPOSITE);
        byte[] signature = key.sign(MESSAGE);
        byte[] other = key.sign(new byte[1]);
        int first = COMPOSITE.parts().getFirst().signatureLength();

        assertThat(reason(key, splice(other, signature, first))).contains("the ML-DSA half");
        assertThat(reason(key, splice(signature, other, first))).contains("the classical half");
        assertThat(reason(key, Arrays.copyOf(signature, first))).contains("both halves");
        assertThat(reason(key, Arrays.copyOf(signature, signature.length + 1))).contains("the classical half");
    }

    @Test
    void aHalfMakesNoSignatureThatIsValidAlone() {
        for (Algorithm part : COMPOSITE.parts()) {
            SigningKey half = ThrowAwayKeys.generate(part);

            assertThat(VerifyingKey.of(half.publicKey())
                            .verify(part.signatureIdentifier(), MESSAGE, half.sign(MESSAGE)))
                    .isInstanceOf(Verdict.Invalid.class);
        }
    }

    @Test
    void anOrdinaryKeyIsNoHalfAndAHalfNoOrdinaryKey() {
        Algorithm plain = Algorithms.named("ECDSA-brainpoolP256r1");
        Algorithm half = COMPOSITE.parts().getLast();
        KeyId plainId = KeyId.random();
        KeyId halfId = KeyId.random();
        try (Vault vault =
                VaultFile.createSoftware(folder.resolve("test.vault")).open()) {
            SigningKey ordinary = vault.generate(plainId, "Test", plain);
            vault.generate(halfId, "Test", half);

            assertRefused(() -> vault.find(halfId, plain), "is not a key for");
            assertRefused(() -> vault.find(plainId, half), "is not a key for");
            assertRefused(() -> vault.generate(KeyId.random(), "Test", COMPOSITE), "two halves");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> COMPOSITE.join(
                            List.of(ThrowAwayKeys.generate(COMPOSITE.parts().getFirst()), ordinary)));
        }
    }

    private static byte[] splice(byte[] head, byte[] tail, int at) {
        byte[] spliced = tail.clone();
        System.arraycopy(head, 0, spliced, 0, at);
        return spliced;
    }

    private static String reason(SigningKey key, byte[] signature) {
        Verdict verdict = VerifyingKey.of(key.publicKey()).verify(COMPOSITE.signatureIdentifier(), MESSAGE, signature);
        assertThat(verdict).isInstanceOf(Verdict.Invalid.class);
        return ((Verdict.Invalid) verdict).reason();
    }
}
