package org.chancery.client;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the PKD's store, or a master list in it, holds. */
public final class Analyses {
    private final Transport transport;

    Analyses(Transport transport) {
        this.transport = transport;
    }

    /**
     * Without a list, it is about the store.
     *
     * @param list a master list's SHA-256 fingerprint
     * @param scope {@code own}, {@code trusted} or {@code all}
     * @param year that of the quantum exposure
     */
    public record Question(@Nullable String list, @Nullable String scope, int year) {
        private String query() {
            return "?year=" + year
                    + (Transport.query("list", list) + Transport.query("scope", scope)).replace('?', '&');
        }
    }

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
            Exposure exposure) {}

    public record Count(String name, int count) {}

    public record Country(String country, int selfSigned, int links, int signers) {}

    public record Chain(String country, List<Generation> keys) {}

    public record Generation(
            String keyIdentifier,
            String subject,
            String key,
            Instant notBefore,
            Instant notAfter,
            boolean selfSigned,
            List<String> linkedFrom) {}

    public record Exposure(int year, List<ExposedState> states, List<Count> statesByYear) {}

    public record ExposedState(String country, int classicalKeys, Instant until, int postQuantumKeys) {}

    public Analysis get(Question question) {
        return transport.get("/pkd/analysis" + question.query(), Analysis.class);
    }

    /** The format is {@code table}, {@code csv} or {@code svg}. */
    public String render(Question question, String format) {
        return transport.text("/pkd/analysis/" + Transport.escape(format) + question.query());
    }
}
