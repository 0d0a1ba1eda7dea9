package org.chancery.icao.internal.analysis;

import java.time.Instant;
import java.util.List;

/**
 * What a list or a store holds. Each certificate counts once, however often it occurs; the largest counts come first.
 *
 * @param certificates with duplicates
 * @param keys by type and size, or curve
 * @param roles CSCA certificates go by which key verifies them, not by their names
 * @param findings how many certificates break each lint rule
 */
public record Analysis(
        int certificates,
        int distinctCertificates,
        List<Country> countries,
        List<Count> keys,
        List<Count> signatureAlgorithms,
        List<Count> hashes,
        List<Count> roles,
        List<Count> findings,
        List<Chain> chains,
        Exposure exposure) {
    /** The year that exposure is given for, unless another is asked for. */
    public static final int USUAL_YEAR = 2035;

    public record Count(String name, int count) {}

    /** The signers are Document Signers and list signers. */
    public record Country(String country, int selfSigned, int links, int signers) {
        int total() {
            return selfSigned + links + signers;
        }
    }

    /** CSCA keys of one country that links join, oldest first. A key without a link is a chain of one. */
    public record Chain(String country, List<Generation> keys) {}

    /**
     * One CSCA key, over all its certificates.
     *
     * @param linkedFrom the identifiers of the keys that have signed a link to it
     */
    public record Generation(
            String keyIdentifier,
            String subject,
            String key,
            Instant notBefore,
            Instant notAfter,
            boolean selfSigned,
            List<String> linkedFrom) {}

    /**
     * Whose passports could be forged, in that year, by whoever can break RSA and ECDSA.
     *
     * @param statesByYear how many states are exposed in each of the years around it
     */
    public record Exposure(int year, List<ExposedState> states, List<Count> statesByYear) {}

    /**
     * A state with a classical CSCA key that is valid at some time in the year.
     *
     * @param until when the last of those keys' certificates ends
     * @param postQuantumKeys how many post-quantum keys are valid beside them
     */
    public record ExposedState(String country, int classicalKeys, Instant until, int postQuantumKeys) {}
}
