package org.chancery.cli.demo;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.chancery.icao.signing.Mode;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.jspecify.annotations.Nullable;

/**
 * The mode and algorithms of a demo. With a post-quantum CSCA, the state starts with a classical one and moves over.
 *
 * @param classical the first CSCA, and the classical signer of a hybrid
 * @param last the CSCA and the signer that the state ends with
 */
record Choice(Mode mode, Pairing classical, Pairing last) {
    private static final String CLASSICAL = "classical";
    static final String POST_QUANTUM = "post-quantum";
    static final String SOFTWARE = "software";

    // RSA, since stock OpenSSL refuses the explicit curves that Doc 9303 demands of ECDSA.
    private static final Pairing USUAL_CLASSICAL =
            new Pairing(Algorithms.named("RSA-PSS-4096"), Algorithms.named("RSA-PSS-3072"));
    private static final Pairing USUAL_POST_QUANTUM =
            new Pairing(Algorithms.named("ML-DSA-87"), Algorithms.named("ML-DSA-44"));

    record Pairing(Algorithm csca, Algorithm ds) {
        /** The line that certifies the signer. */
        String line() {
            return csca.postQuantum() ? POST_QUANTUM : CLASSICAL;
        }

        boolean mixed() {
            return csca.postQuantum() != ds.postQuantum();
        }

        /** With those of the named algorithms that are of this pairing's kind. */
        private Pairing with(Optional<Algorithm> namedCsca, Optional<Algorithm> namedDs) {
            Predicate<Algorithm> alike = algorithm -> algorithm.postQuantum() == csca.postQuantum();
            return new Pairing(
                    namedCsca.filter(alike).orElse(csca), namedDs.filter(alike).orElse(ds));
        }
    }

    /** What is not named follows what is. Only without a mode can a CSCA and its signer be of different kinds. */
    static Choice of(@Nullable String mode, @Nullable String csca, @Nullable String ds) {
        Optional<Algorithm> namedCsca = Optional.ofNullable(csca).map(Algorithms::named);
        Optional<Algorithm> namedDs = Optional.ofNullable(ds).map(Algorithms::named);
        Pairing classical = USUAL_CLASSICAL.with(namedCsca, namedDs);
        if (mode == null) {
            boolean postQuantum =
                    namedCsca.or(() -> namedDs).map(Algorithm::postQuantum).orElse(true);
            Pairing usual = postQuantum ? USUAL_POST_QUANTUM : USUAL_CLASSICAL;
            var last = new Pairing(namedCsca.orElse(usual.csca()), namedDs.orElse(usual.ds()));
            return new Choice(postQuantum || last.mixed() ? Mode.POST_QUANTUM : Mode.CLASSICAL, classical, last);
        }
        Mode named = Mode.named(mode);
        Stream.concat(namedCsca.stream(), namedDs.stream()).forEach(algorithm -> requireFit(algorithm, named));
        return new Choice(
                named, classical, named == Mode.CLASSICAL ? classical : USUAL_POST_QUANTUM.with(namedCsca, namedDs));
    }

    private static void requireFit(Algorithm algorithm, Mode mode) {
        if (!mode.hybrid() && algorithm.postQuantum() != (mode == Mode.POST_QUANTUM)) {
            throw new IllegalArgumentException(
                    algorithm + " does not go with --mode " + mode + "; leave --mode out to mix families");
        }
    }

    Algorithm csca() {
        return last.csca();
    }

    Algorithm ds() {
        return last.ds();
    }

    /** In the order of their signatures. */
    List<Pairing> signers() {
        return mode.hybrid() ? List.of(classical, last) : List.of(last);
    }

    Algorithm listSigner() {
        return last.mixed() ? csca() : ds();
    }

    /** The tokens are named as the lines are. */
    List<String> vaults() {
        return Stream.of(CLASSICAL, vault(csca()), vault(ds())).distinct().toList();
    }

    static String vault(Algorithm algorithm) {
        if (!algorithm.onTokens()) {
            return SOFTWARE;
        }
        return algorithm.postQuantum() ? POST_QUANTUM : CLASSICAL;
    }

    /** A composite's classical half goes into the old HSM. */
    static @Nullable String classicalVault(Algorithm algorithm) {
        return algorithm.composite() ? CLASSICAL : null;
    }

    /** An algorithm of this demo that no token has. */
    Optional<Algorithm> softwareOnly() {
        return Stream.of(csca(), ds())
                .filter(algorithm -> !algorithm.onTokens())
                .findFirst();
    }
}
