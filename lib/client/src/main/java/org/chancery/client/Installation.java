package org.chancery.client;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an installation was set up as.
 *
 * @param state the MRZ code of the issuing state
 * @param country its two-letter code in certificates
 * @param purpose {@code test} or {@code production}
 * @param roles any of {@code csca}, {@code signer} and {@code pkd}
 */
public record Installation(
        String state,
        String country,
        String organization,
        String purpose,
        List<String> roles,
        String contact,
        CrlUrls crlUrls,

        Instant createdAt) {

    /** Whether its documents are real. Anything but a declared test counts as real. */
    public boolean production() {
        return !purpose.equals("test");
    }

    /** Where each line's CRL will be found for as long as its documents live. */
    public record CrlUrls(List<String> classical, List<String> postQuantum) {}

    /** An officer who enrols. The second factor is an {@link Authenticator}'s secret. */
    public record Officer(String name, String password, String secondFactor) {
        @Override
        public String toString() {
            return name;
        }
    }

    /** All that {@link ChanceryClient#initialize} needs. A null takes the service's default. */
    public record Setup(
            String state,
            String organization,
            String purpose,
            @Nullable List<String> roles,
            String contact,
            @Nullable CrlUrls crlUrls,
            List<String> vaults,
            Governance.@Nullable PolicyChange policy,
            List<Officer> officers,
            Csca.@Nullable NewKey csca,
            @Nullable Map<String, String> pins) {
        @Override
        public String toString() {
            return "set-up for " + state;
        }
    }
}
