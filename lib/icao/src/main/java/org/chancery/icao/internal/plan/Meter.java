package org.chancery.icao.internal.plan;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.chancery.keys.Algorithm;
import org.chancery.keys.SigningRate;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultFile;

/** Measures how fast the vaults at hand sign. Each algorithm is measured once. For one thread. */
public final class Meter {
    public static final int USUAL_THREADS = 4;
    public static final int MOST_THREADS = 64;
    public static final int USUAL_MILLIS = 300;
    public static final int MOST_MILLIS = 5_000;

    private final List<Source> sources;
    private final int threads;
    private final Duration time;
    private final Map<Algorithm, Optional<Rate>> measured = new HashMap<>();

    /** An open vault, which stays its owner's to close. */
    public record Source(String name, VaultFile.Kind kind, Vault vault) {}

    /**
     * Bare signatures a second.
     *
     * @param vaults where they were made: one vault, or one for each half of a composite
     * @param kind {@code pkcs11} only if each is a token
     */
    public record Rate(double perSecond, long signatures, int threads, List<String> vaults, VaultFile.Kind kind) {}

    /** A key, or a composite's half, goes to the first token that has its algorithm, or else to a software vault. */
    public Meter(List<Source> sources, int threads, int millis) {
        if (threads < 1 || threads > MOST_THREADS || millis < 1 || millis > MOST_MILLIS) {
            throw new IllegalArgumentException(
                    "a measurement takes 1 to " + MOST_THREADS + " threads, and 1 to " + MOST_MILLIS + " milliseconds");
        }
        this.sources = sources.stream()
                .sorted(Comparator.comparing(source -> source.kind() == VaultFile.Kind.SOFTWARE))
                .toList();
        this.threads = threads;
        this.time = Duration.ofMillis(millis);
    }

    /** Measures nothing. */
    public static Meter none() {
        return new Meter(List.of(), USUAL_THREADS, USUAL_MILLIS);
    }

    /** Empty if the vaults lack the algorithm. */
    Optional<Rate> rate(Algorithm algorithm) {
        return measured.computeIfAbsent(algorithm, this::measure);
    }

    private Optional<Rate> measure(Algorithm algorithm) {
        List<Source> used = algorithm.parts().stream()
                .flatMap(part -> sources.stream()
                        .filter(source -> source.vault().supports(part))
                        .limit(1))
                .toList();
        if (used.size() < algorithm.parts().size()) {
            return Optional.empty();
        }
        var rate =
                SigningRate.measure(algorithm, used.stream().map(Source::vault).toList(), threads, time);
        boolean software = used.stream().anyMatch(source -> source.kind() == VaultFile.Kind.SOFTWARE);
        return Optional.of(new Rate(
                rate.perSecond(),
                rate.signatures(),
                threads,
                used.stream().map(Source::name).toList(),
                software ? VaultFile.Kind.SOFTWARE : VaultFile.Kind.PKCS11));
    }
}
