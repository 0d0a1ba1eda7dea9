package org.chancery.icao.internal.plan;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.chancery.icao.signing.Mode;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.Standing;
import org.jspecify.annotations.Nullable;

/** A mode with its algorithms: one pairing, or in a hybrid the classical one and then the post-quantum one. */
public record Road(Mode mode, List<Pairing> pairings) {
    private static final Pairing CLASSICAL = Pairing.of("ECDSA-brainpoolP384r1", "ECDSA-brainpoolP256r1");
    private static final Pairing POST_QUANTUM = Pairing.of("ML-DSA-87", "ML-DSA-44");

    public record Pairing(Algorithm csca, Algorithm ds) {
        static Pairing of(String csca, String ds) {
            return new Pairing(Algorithms.named(csca), Algorithms.named(ds));
        }

        boolean postQuantum() {
            return csca.postQuantum() && ds.postQuantum();
        }

        boolean classical() {
            return !csca.postQuantum() && !ds.postQuantum();
        }
    }

    /** What an inspection system that knows only RSA and ECDSA makes of a document. */
    public enum TodaysReader {
        ACCEPTS,
        MAY_REFUSE,
        NEEDS_UPGRADE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public Road {
        pairings = List.copyOf(pairings);
    }

    /** The choices worth comparing. SLH-DSA appears only as a CSCA, since it signs too slowly for a DS. */
    public static List<Road> sensible() {
        return List.of(
                new Road(Mode.CLASSICAL, List.of(Pairing.of("RSA-PSS-3072", "RSA-PSS-2048"))),
                new Road(Mode.CLASSICAL, List.of(CLASSICAL)),
                postQuantum("ML-DSA-65", "ML-DSA-44"),
                new Road(Mode.POST_QUANTUM, List.of(POST_QUANTUM)),
                postQuantum("ML-DSA-87", "ML-DSA-65"),
                postQuantum("SLH-DSA-SHA2-128s", "ML-DSA-44"),
                postQuantum("MLDSA87-ECDSA-P384-SHA512", "MLDSA44-ECDSA-P256-SHA256"),
                postQuantum("Falcon-1024", "Falcon-512"),
                new Road(Mode.HYBRID_1, List.of(CLASSICAL, POST_QUANTUM)),
                new Road(Mode.HYBRID_2, List.of(CLASSICAL, POST_QUANTUM)));
    }

    /**
     * The one road that is asked about, or the sensible ones if nothing is. A hybrid takes up to two algorithms for each
     * role, in any order. What is not named has the usual value, and without a mode any pairing goes.
     *
     * @throws IllegalArgumentException if the algorithms do not suit the mode
     */
    public static List<Road> askedFor(@Nullable Mode mode, List<Algorithm> cscas, List<Algorithm> signers) {
        if (mode == null && cscas.isEmpty() && signers.isEmpty()) {
            return sensible();
        }
        return List.of(mode != null && mode.hybrid() ? hybrid(mode, cscas, signers) : single(mode, cscas, signers));
    }

    /** One road for each mode, all with these algorithms: up to one classical and one post-quantum for each role. */
    public static List<Road> everyMode(List<Algorithm> cscas, List<Algorithm> signers) {
        List<Pairing> both = hybrid(Mode.HYBRID_1, cscas, signers).pairings();
        return List.of(
                new Road(Mode.CLASSICAL, List.of(both.getFirst())),
                new Road(Mode.POST_QUANTUM, List.of(both.getLast())),
                new Road(Mode.HYBRID_1, both),
                new Road(Mode.HYBRID_2, both));
    }

    /** The lowest of the mode's and of each algorithm's. */
    public Standing standing() {
        return pairings.stream()
                .flatMap(pairing ->
                        Stream.of(pairing.csca().standing(), pairing.ds().standing()))
                .reduce(mode.standing(), BinaryOperator.maxBy(Comparator.naturalOrder()));
    }

    /** Whether a chain is post-quantum from the CSCA to EF.SOD. */
    public boolean postQuantum() {
        return pairings.stream().anyMatch(Pairing::postQuantum);
    }

    public TodaysReader todaysReader() {
        if (!pairings.getFirst().classical()) {
            return TodaysReader.NEEDS_UPGRADE;
        }
        return mode == Mode.HYBRID_1 ? TodaysReader.MAY_REFUSE : TodaysReader.ACCEPTS;
    }

    private static Road postQuantum(String csca, String ds) {
        return new Road(Mode.POST_QUANTUM, List.of(Pairing.of(csca, ds)));
    }

    private static Road single(@Nullable Mode mode, List<Algorithm> cscas, List<Algorithm> signers) {
        if (cscas.size() > 1 || signers.size() > 1) {
            throw new IllegalArgumentException("only hybrid-1 and hybrid-2 take two CSCA or two DS algorithms");
        }
        List<Algorithm> named = Stream.concat(cscas.stream(), signers.stream()).toList();
        boolean postQuantum = mode == null ? named.getFirst().postQuantum() : mode == Mode.POST_QUANTUM;
        for (Algorithm algorithm : named) {
            if (mode != null && algorithm.postQuantum() != postQuantum) {
                throw new IllegalArgumentException(algorithm + " does not suit the mode " + mode
                        + "; leave the mode out to pair any two algorithms");
            }
        }
        Pairing usual = postQuantum ? POST_QUANTUM : CLASSICAL;
        var pairing = new Pairing(
                cscas.isEmpty() ? usual.csca() : cscas.getFirst(), signers.isEmpty() ? usual.ds() : signers.getFirst());
        return new Road(pairing.classical() ? Mode.CLASSICAL : Mode.POST_QUANTUM, List.of(pairing));
    }

    private static Road hybrid(Mode mode, List<Algorithm> cscas, List<Algorithm> signers) {
        return new Road(
                mode,
                Stream.of(CLASSICAL, POST_QUANTUM)
                        .map(usual -> new Pairing(inPlaceOf(usual.csca(), cscas), inPlaceOf(usual.ds(), signers)))
                        .toList());
    }

    private static Algorithm inPlaceOf(Algorithm usual, List<Algorithm> named) {
        List<Algorithm> alike = named.stream()
                .filter(algorithm -> algorithm.postQuantum() == usual.postQuantum())
                .toList();
        if (alike.size() > 1) {
            throw new IllegalArgumentException(
                    "a hybrid takes one classical and one post-quantum algorithm for each role, not " + alike);
        }
        return alike.isEmpty() ? usual : alike.getFirst();
    }
}
