package org.chancery.client;

import java.time.Instant;
import java.util.List;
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
        int retentionDays,
        Instant createdAt) {

    /** Whether its documents are real. Anything but a declared test counts as real. */
    public boolean production() {
        return !purpose.equals("test");
    }

    /** Where each line's CRL will be found for as long as its documents live. */
    public record CrlUrls(List<String> classical, List<String> postQuantum) {}

    /** One of the first security officers. */
    public record Officer(String name, String password) {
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
            @Nullable Boolean allowSoftwareVault,
            @Nullable Integer retentionDays,
            List<Officer> officers,
            Csca.@Nullable NewKey csca) {}
}
