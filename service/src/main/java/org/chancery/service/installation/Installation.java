package org.chancery.service.installation;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.List;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Words;

/**
 * The settings that are fixed when an installation is set up.
 *
 * @param state the MRZ code of the issuing state
 * @param country its two-letter code in certificates
 * @param contact the e-mail address or URL in every certificate's alternative names
 */
public record Installation(
        String state,
        String country,
        String organization,
        Purpose purpose,
        List<ServiceRole> roles,
        String contact,
        CrlUrls crlUrls,

        Instant createdAt) {

    private static final String TEST_MARK = "TEST ";

    /** Whether the installation's keys and documents are real. */
    public enum Purpose {
        TEST,
        PRODUCTION;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    /** Where each line's CRL will be found for as long as its documents live. */
    public record CrlUrls(
            @NotNull @Size(max = 4) List<@NotNull @Size(max = 250) String> classical,
            @NotNull @Size(max = 4) List<@NotNull @Size(max = 250) String> postQuantum) {

        public List<String> of(Line line) {
            return line == Line.CLASSICAL ? classical : postQuantum;
        }
    }

    public boolean plays(ServiceRole role) {
        return roles.contains(role);
    }

    /** A common name or key label, marked so that a test key is never taken for a real one. */
    public String marked(String name) {
        return purpose == Purpose.TEST && !isTestName(name) ? TEST_MARK + name : name;
    }

    /** A production installation certifies nothing that is marked as a test. */
    public void refuseTestName(String commonName, String field) {
        if (purpose == Purpose.PRODUCTION && isTestName(commonName)) {
            throw Problem.invalid(
                    field, "'" + commonName + "' names a test key, and this is a production installation");
        }
    }

    private static boolean isTestName(String commonName) {
        return commonName.startsWith(TEST_MARK);
    }
}
