package org.chancery.keys;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.Trial.Outcome;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TrialTest {
    private static final Algorithm P256 = Algorithms.named("ECDSA-P256");

    private final Vault classical = VaultFile.read(Tokens.classical()).open();
    private final Vault postQuantum = VaultFile.read(Tokens.postQuantum()).open();
    private final List<KeyId> made = new ArrayList<>();

    private record Deaf(SigningKey key) implements SigningKey {
        @Override
        public Algorithm algorithm() {
            return key.algorithm();
        }

        @Override
        public SubjectPublicKeyInfo publicKey() {
            return key.publicKey();
        }

        @Override
        public byte[] sign(byte[] message) {
            return key.sign(new byte[1]);
        }
    }

    @AfterEach
    void leavesNothingBehind() {
        try (classical;
                postQuantum) {
            made.forEach(id -> assertThat(classical.find(id, P256)).isEmpty());
        }
    }

    @Test
    void eachTokenShowsWhatItCanDo() {
        Algorithm mlDsa = Algorithms.named("ML-DSA-44");

        assertThat(Trial.signing(making(classical::generateFleeting), P256)).isEqualTo(works("ECDSA-P256"));
        assertThat(Trial.signing(classical, mlDsa).outcome()).isEqualTo(Outcome.ABSENT);
        assertThat(Trial.signing(postQuantum, mlDsa)).isEqualTo(works("ML-DSA-44"));
        assertThat(List.of(Trial.sealing(classical), Trial.sealing(postQuantum)))
                .containsOnly(works("AES-256-GCM"));
    }

    @Test
    void aCompositeIsTriedWithTheHalfThatTheTokenCanHold() {
        Algorithm composite = Algorithms.named("MLDSA65-ECDSA-brainpoolP256r1-SHA512");

        assertThat(Trial.signing(classical, composite)).isEqualTo(works(composite + " (classical half)"));
        assertThat(Trial.signing(postQuantum, composite)).isEqualTo(works(composite + " (ML-DSA half)"));
    }

    @Test
    void aTokenThatMakesAKeyExtractableIsUnsafe() {
        Trial trial =
                Trial.signing(making((id, algorithm) -> classical.generateWrappable(id, "test", algorithm)), P256);

        assertThat(trial.outcome()).isEqualTo(Outcome.UNSAFE);
        assertThat(trial.problem()).contains("exported");
    }

    @Test
    void soIsOneThatSignsWrongly() {
        Trial trial =
                Trial.signing(making((id, algorithm) -> new Deaf(classical.generateFleeting(id, algorithm))), P256);

        assertThat(trial.outcome()).isEqualTo(Outcome.UNSAFE);
        assertThat(trial.problem()).contains("does not verify");
    }

    @Test
    void oneThatRefusesGivesItsReason() {
        Vault refusing = making((_, _) -> {
            throw new VaultException("Not in FIPS mode");
        });

        assertThat(Trial.signing(refusing, P256)).isEqualTo(new Trial("ECDSA-P256", Outcome.FAILS, "Not in FIPS mode"));
    }

    private static Trial works(String name) {
        return new Trial(name, Outcome.WORKS, "");
    }

    /** The classical token, but for how it makes a fleeting key. */
    private Vault making(BiFunction<KeyId, Algorithm, SigningKey> maker) {
        return (Vault) Proxy.newProxyInstance(
                Vault.class.getClassLoader(), new Class<?>[] {Vault.class}, (_, method, arguments) -> {
                    if (method.getName().equals("generateFleeting")) {
                        made.add((KeyId) arguments[0]);
                        return maker.apply(made.getLast(), (Algorithm) arguments[1]);
                    }
                    try {
                        return method.invoke(classical, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }
}
