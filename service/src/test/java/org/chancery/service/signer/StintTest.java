package org.chancery.service.signer;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BrokenBarrierException;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.icao.signing.DataGroupHashes;
import org.chancery.icao.signing.DocumentSigner;
import org.chancery.icao.signing.Mode;
import org.chancery.icao.signing.SodIssuer;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Digest;
import org.chancery.keys.SigningKey;
import org.chancery.keys.VaultException;
import org.chancery.service.Abroad;
import org.junit.jupiter.api.Test;

class StintTest {
    private static final int SESSIONS = 16;

    private final Abroad ds = Abroad.csca("UT", "CSCA", "ECDSA-P256").documentSigner("ECDSA-P256");
    private final Team team = new Team(Mode.CLASSICAL, List.of());
    private final AtomicInteger calls = new AtomicInteger();

    @Test
    void oneChunkUsesEverySessionAndKeepsItsOrder() {
        var allAtOnce = new CyclicBarrier(SESSIONS);
        List<Specimen> documents = specimens(1 + SESSIONS);
        SigningKey key = key(call -> call == 1 || meets(allAtOnce));

        List<Signing.Signature<Specimen>> signed = sign(stint(key, documents.size()), key, documents);

        assertThat(signed).extracting(Signing.Signature::document).isEqualTo(documents);
    }

    @Test
    void nothingIsSignedBeyondTheReservation() {
        SigningKey key = key(_ -> true);

        assertThat(sign(stint(key, 40), key, specimens(100))).hasSize(40);
        assertThat(calls).hasValue(40);
    }

    @Test
    void aVaultThatFailsEveryCallIsAskedOnce() {
        SigningKey key = key(_ -> false);
        Stint<Specimen> stint = stint(key, 100);

        assertThat(sign(stint, key, specimens(100))).isEmpty();
        assertThat(calls).hasValue(1);
        assertThat(stint.failure()).containsInstanceOf(VaultException.class);
    }

    @Test
    void aFailureInTheMiddleStopsTheRestAndLosesNoSignature() {
        SigningKey key = key(call -> call < 20);
        Stint<Specimen> stint = stint(key, 250);

        assertThat(sign(stint, key, specimens(250))).hasSize(19);
        assertThat(calls.get())
                .isLessThanOrEqualTo(19 + SESSIONS + Runtime.getRuntime().availableProcessors());
        assertThat(stint.failure()).isPresent();
    }

    @Test
    void aClosedReservationCoversNothingMore() {
        var quota = new Reservation(null, team, 2);
        assertThat(quota.use()).isTrue();

        quota.close();

        assertThat(quota.use()).isFalse();
    }

    private List<Signing.Signature<Specimen>> sign(Stint<Specimen> stint, SigningKey key, List<Specimen> documents) {
        return stint.sign(documents, new Crews().of(team, List.of(key), false));
    }

    /** The team has no members, so its reservation needs no database. */
    private Stint<Specimen> stint(SigningKey key, int reserved) {
        SodIssuer issuer = SodIssuer.of(Mode.CLASSICAL, List.of(new DocumentSigner(ds.certificate(), key.algorithm())));
        return new Stint<>(team, issuer, List.of(key), new Reservation(null, team, reserved), () -> true);
    }

    private SigningKey key(IntPredicate answers) {
        return new SigningKey() {
            @Override
            public Algorithm algorithm() {
                return ds.key().algorithm();
            }

            @Override
            public SubjectPublicKeyInfo publicKey() {
                return ds.key().publicKey();
            }

            @Override
            public int callsAtOnce() {
                return SESSIONS;
            }

            @Override
            public byte[] sign(byte[] message) {
                if (!answers.test(calls.incrementAndGet())) {
                    throw new VaultException("no answer");
                }
                return ds.key().sign(message);
            }
        };
    }

    private static boolean meets(CyclicBarrier others) {
        try {
            others.await(1, TimeUnit.MINUTES);
            return true;
        } catch (InterruptedException | BrokenBarrierException | TimeoutException _) {
            return false;
        }
    }

    private static List<Specimen> specimens(int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> new Specimen(number, "PP", null, Mode.CLASSICAL))
                .toList();
    }

    private record Specimen(int number, String code, LocalDate expiry, Mode mode) implements Signable {
        @Override
        public DataGroupHashes dataGroupHashes() {
            return DataGroupHashes.ofFiles(Digest.SHA_256, Map.of(1, new byte[number], 2, new byte[0]));
        }
    }
}
