package org.chancery.cli.demo;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.jspecify.annotations.Nullable;

/** The algorithms of a demo. With a post-quantum CSCA, the state starts with a classical one and moves over. */
record Choice(Algorithm csca, Algorithm ds) {
    static final String CLASSICAL = "classical";
    static final String POST_QUANTUM = "post-quantum";

    // RSA, since stock OpenSSL refuses the explicit curves that Doc 9303 demands of ECDSA.
    private static final Choice USUAL_CLASSICAL =
            new Choice(Algorithms.named("RSA-PSS-4096"), Algorithms.named("RSA-PSS-3072"));
    private static final Choice USUAL_POST_QUANTUM =
            new Choice(Algorithms.named("ML-DSA-87"), Algorithms.named("ML-DSA-44"));

    /** What is not named follows what is. Only without a mode can the two be of different families. */
    static Choice of(@Nullable String mode, @Nullable String csca, @Nullable String ds) {
        List<Algorithm> named = Stream.of(csca, ds)
                .filter(Objects::nonNull)
                .map(Algorithms::named)
                .toList();
        boolean postQuantum = mode == null ? named.isEmpty() || named.getFirst().postQuantum() : isPostQuantum(mode);
        for (Algorithm algorithm : named) {
            if (mode != null && algorithm.postQuantum() != postQuantum) {
                throw new IllegalArgumentException(
                        algorithm + " does not go with --mode " + mode + "; leave --mode out to mix families");
            }
        }
        Choice usual = postQuantum ? USUAL_POST_QUANTUM : USUAL_CLASSICAL;
        return new Choice(
                csca == null ? usual.csca() : Algorithms.named(csca), ds == null ? usual.ds() : Algorithms.named(ds));
    }

    /** Post-quantum only if both signatures on a document are. */
    String mode() {
        return csca.postQuantum() && ds.postQuantum() ? POST_QUANTUM : CLASSICAL;
    }

    /** The line that certifies the signers. */
    String line() {
        return csca.postQuantum() ? POST_QUANTUM : CLASSICAL;
    }

    Algorithm firstCsca() {
        return csca.postQuantum() ? USUAL_CLASSICAL.csca() : csca;
    }

    Algorithm listSigner() {
        return ds.postQuantum() == csca.postQuantum() ? ds : csca;
    }

    /** The vaults are named as the lines are. */
    List<String> vaults() {
        return csca.postQuantum() || ds.postQuantum() ? List.of(CLASSICAL, POST_QUANTUM) : List.of(CLASSICAL);
    }

    static String vault(Algorithm algorithm) {
        return algorithm.postQuantum() ? POST_QUANTUM : CLASSICAL;
    }

    private static boolean isPostQuantum(String mode) {
        if (!mode.equalsIgnoreCase(CLASSICAL) && !mode.equalsIgnoreCase(POST_QUANTUM)) {
            throw new IllegalArgumentException("--mode must be classical or post-quantum, not '" + mode + "'");
        }
        return mode.equalsIgnoreCase(POST_QUANTUM);
    }
}
