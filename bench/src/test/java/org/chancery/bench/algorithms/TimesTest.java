package org.chancery.bench.algorithms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.UnaryOperator;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.bench.algorithms.Spread.Sample;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.KeyId;
import org.chancery.keys.SigningKey;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultException;
import org.chancery.keys.VaultFile;
import org.chancery.testkit.Tokens;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class TimesTest {
    private final List<Made> made = new ArrayList<>();

    private record Made(Vault vault, KeyId id, Algorithm algorithm) {
        boolean remains() {
            return vault.find(id, algorithm).isPresent();
        }
    }

    private record Liar(Algorithm algorithm, SubjectPublicKeyInfo publicKey) implements SigningKey {
        @Override
        public byte[] sign(byte[] message) {
            return new byte[algorithm.signatureLength()];
        }
    }

    @Test
    void theMeanIsOverCallsAndTheSpreadOverSamples() {
        assertThat(Spread.of(List.of(new Sample(10, 4), new Sample(20, 2), new Sample(30, 2))))
                .isEqualTo(new Spread(17.5, 10.0, 10, 30, 3, 8));
        assertThat(Spread.of(List.of(new Sample(5, 1))).deviation()).isNull();
    }

    @Test
    void aCompositesHalvesAreSignedWithOnTwoTokensAndThenDestroyed() {
        try (Vault kryoptic = VaultFile.read(Tokens.postQuantum()).open();
                Vault softHsm = VaultFile.read(Tokens.classical()).open()) {
            List<Vault> vaults = List.of(watched(kryoptic, key -> key), watched(softHsm, key -> key));
            try (var rig = new SigningRig(Algorithms.named("MLDSA65-ECDSA-brainpoolP256r1-SHA512"), vaults)) {
                repeat(rig.prepare(Operation.GENERATE), 2);
                Kind.CATALOGUE.operations().forEach(operation -> repeat(rig.prepare(operation), 1));

                assertThat(made).hasSize(6).filteredOn(Made::remains).isEqualTo(made.subList(4, 6));
            }
            assertThat(made).noneMatch(Made::remains);
        }
    }

    @Tag("slow")
    @Test
    void aTokenThatFailsGetsNoTimeForItKeepsNoKeyAndDoesNotEndTheRun() {
        try (Vault kryoptic = VaultFile.read(Tokens.postQuantum()).open()) {
            var tokens = new LinkedHashMap<String, Vault>();
            tokens.put("lying", watched(kryoptic, key -> new Liar(key.algorithm(), key.publicKey())));
            tokens.put("breaking", watched(kryoptic, _ -> {
                throw new VaultException("The cable is out");
            }));
            tokens.put("sound", watched(kryoptic, key -> key));

            Findings findings = new AlgorithmsBenchmark(List.of("ECDSA-P256"), _ -> {}).run(Pace.QUICK, tokens);

            assertThat(findings.sound()).isFalse();
            assertThat(findings.gaps())
                    .extracting(Gap::place, Gap::failure)
                    .containsExactly(
                            tuple("lying", "The vault made a signature that does not verify"),
                            tuple("breaking", "The cable is out"));
            assertThat(findings.results())
                    .filteredOn(timing -> timing.operation() == Operation.SIGN)
                    .extracting(Timing::place)
                    .containsExactly("software", "sound");
            assertThat(made).isNotEmpty().noneMatch(Made::remains);
        }
    }

    @Tag("slow")
    @Test
    void whatIsOnlyThereToCompareVerifiesOrDecapsulatesItsOwnOutput() {
        for (Contender contender : Contender.matching(List.of("LMS", "XMSS", "*KEM", "X25519"))) {
            Rig rig = contender.inSoftware().get();
            for (Operation operation : contender.kind().operations()) {
                assertThat(rig.prepare(operation).call().get()).isNotNull();
            }
        }
    }

    @Tag("slow")
    @Test
    void aStatefulKeyNeverSignsTwiceWithOneLeafAndIsReplacedWhenUsedUp() {
        Work signing = Contender.named("LMS-SHA256-H10-W4").inSoftware().get().prepare(Operation.SIGN);
        var leaves = new ArrayList<Integer>();
        for (int count = 0; count <= StatefulScheme.SIGNATURES; count++) {
            leaves.add(ByteBuffer.wrap((byte[]) signing.call().get()).getInt());
            signing.tidy().run();
        }

        assertThat(leaves.subList(0, StatefulScheme.SIGNATURES)).doesNotHaveDuplicates();
        assertThat(leaves.getLast()).isZero();
    }

    private static void repeat(Work work, int times) {
        for (int count = 0; count < times; count++) {
            assertThat(work.call().get()).isNotNull();
            work.tidy().run();
        }
    }

    /** The real token, with a note of each key that it makes, and a chance to spoil it. */
    private Vault watched(Vault vault, UnaryOperator<SigningKey> fault) {
        return (Vault) Proxy.newProxyInstance(
                Vault.class.getClassLoader(), new Class<?>[] {Vault.class}, (_, method, arguments) -> {
                    assertThat(method.getName()).isIn("supports", "generateFleeting", "destroy");
                    Object result = method.invoke(vault, arguments);
                    if (result instanceof SigningKey key) {
                        made.add(new Made(vault, (KeyId) arguments[0], key.algorithm()));
                        return fault.apply(key);
                    }
                    return result;
                });
    }
}
