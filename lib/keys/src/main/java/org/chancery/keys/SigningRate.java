package org.chancery.keys;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chancery.keys.verification.Verdict;
import org.chancery.keys.verification.VerifyingKey;

/**
 * How fast vaults make bare signatures, measured with a {@linkplain Vault#generateFleeting fleeting} key. Neither the key
 * nor a signature ever leaves this class.
 */
public record SigningRate(long signatures, Duration elapsed, int threads) {
    // About as long as the signed attributes of an EF.SOD.
    private static final byte[] MESSAGE = new byte[150];

    /**
     * Each thread signs until the time is up, and at least once.
     *
     * @param vaults one for each of the algorithm's {@linkplain Algorithm#parts parts}
     * @throws VaultException also if what the vaults sign does not verify
     */
    public static SigningRate measure(Algorithm algorithm, List<Vault> vaults, int threads, Duration time) {
        if (vaults.size() != algorithm.parts().size() || threads < 1) {
            throw new IllegalArgumentException(
                    "A measurement needs a thread, and a vault for each of " + algorithm.parts());
        }
        return withKey(algorithm, vaults, List.of(), key -> measure(key, threads, time));
    }

    public double perSecond() {
        return signatures * 1e9 / elapsed.toNanos();
    }

    /** Makes the parts one by one, so that each is destroyed whatever becomes of the next. */
    private static SigningRate withKey(
            Algorithm algorithm, List<Vault> vaults, List<SigningKey> made, Function<SigningKey, SigningRate> work) {
        if (made.size() == vaults.size()) {
            return work.apply(algorithm.join(made));
        }
        Vault vault = vaults.get(made.size());
        KeyId id = KeyId.random();
        try {
            SigningKey part = vault.generateFleeting(id, algorithm.parts().get(made.size()));
            return withKey(
                    algorithm,
                    vaults,
                    Stream.concat(made.stream(), Stream.of(part)).toList(),
                    work);
        } finally {
            vault.destroy(id);
        }
    }

    private static SigningRate measure(SigningKey key, int threads, Duration time) {
        // The first signature also warms the vault up, and is not counted.
        Verdict first = VerifyingKey.of(key.publicKey())
                .verify(key.algorithm().signatureIdentifier(), MESSAGE, key.sign(MESSAGE));
        if (!first.isValid()) {
            throw new VaultException("The vault made a wrong " + key.algorithm() + " signature");
        }
        long start = System.nanoTime();
        try (ExecutorService pool = Executors.newFixedThreadPool(threads)) {
            List<CompletableFuture<Long>> counts = IntStream.range(0, threads)
                    .mapToObj(_ -> CompletableFuture.supplyAsync(() -> signFor(key, start, time), pool))
                    .toList();
            long signatures = counts.stream().mapToLong(CompletableFuture::join).sum();
            return new SigningRate(signatures, Duration.ofNanos(System.nanoTime() - start), threads);
        } catch (CompletionException e) {
            throw e.getCause() instanceof VaultException refusal ? refusal : e;
        }
    }

    private static long signFor(SigningKey key, long start, Duration time) {
        long count = 0;
        do {
            key.sign(MESSAGE);
            count++;
        } while (System.nanoTime() - start < time.toNanos());
        return count;
    }
}
