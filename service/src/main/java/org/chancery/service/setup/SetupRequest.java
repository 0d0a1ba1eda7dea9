package org.chancery.service.setup;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.net.URI;
import java.time.Instant;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.chancery.icao.mrz.States;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.NameParts;
import org.chancery.service.access.Enrolment;
import org.chancery.service.api.Name;
import org.chancery.service.api.Problem;
import org.chancery.service.csca.KeyRequest;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Policy;
import org.chancery.service.installation.ServiceRole;
import org.jspecify.annotations.Nullable;

/** All that an installation is set up from. The first vault holds the installation's own keys. */
public record SetupRequest(
        @NotNull String state,
        @NotNull String organization,
        @NotNull Installation.Purpose purpose,
        @Size(min = 1) @Nullable List<@NotNull ServiceRole> roles,
        @NotNull String contact,
        @Valid Installation.@Nullable CrlUrls crlUrls,
        @NotEmpty @Size(max = 16) List<@Name String> vaults,
        @Valid Policy.@Nullable Change policy,
        @NotNull @Size(max = 20) List<@NotNull @Valid Enrolment> officers,
        @Valid @Nullable KeyRequest csca,
        @Nullable Map<String, @NotEmpty @Size(max = 256) String> pins) {

    private static final String SPECIMEN_STATE = "UTO";
    private static final Set<String> CRL_SCHEMES = Set.of("http", "https", "ldap");

    @Override
    public String toString() {
        return "set-up for " + state;
    }

    Policy toPolicy() {
        return policy == null ? Policy.usual(purpose) : Policy.usual(purpose).with(policy);
    }

    /** Checks all that can be checked without a vault or the officers. */
    public Installation toInstallation(Instant now) {
        String code = States.issuer(state)
                .orElseThrow(() ->
                        Problem.invalid("state", "must be the MRZ code of an issuing state, such as NLD, D or UTO"));
        if (purpose == Installation.Purpose.PRODUCTION && code.equals(SPECIMEN_STATE)) {
            throw Problem.invalid("state", "UTO is for specimens, so only a test installation can have it");
        }
        String country = States.country(code)
                .orElseThrow(() -> Problem.invalid("state", "has no two-letter code for its certificates"));
        Problem.inField("organization", () -> new NameParts(country, organization, "CSCA"));
        Problem.inField("contact", () -> new Contact(contact, code));
        List<ServiceRole> played = roles == null ? List.of(ServiceRole.values()) : List.copyOf(EnumSet.copyOf(roles));

        return new Installation(code, country, organization, purpose, played, contact, checkedCrlUrls(played), now);
    }

    public void checkOfficers() {

        int needed = toPolicy().officersNeeded(purpose);
        if (officers.stream().map(Enrolment::name).distinct().count() < Math.max(needed, officers.size())) {
            throw Problem.invalid(
                    "officers",
                    "a " + purpose + " installation needs at least " + needed + ", each with a name of their own");
        }
        if (officers.stream().map(Enrolment::secondFactor).distinct().count() < officers.size()) {
            throw Problem.invalid("officers", "each needs a second factor of their own");
        }
    }

    private Installation.CrlUrls checkedCrlUrls(List<ServiceRole> played) {
        if (!played.contains(ServiceRole.CSCA)) {
            if (crlUrls != null || csca != null) {
                throw Problem.invalid("roles", "must include csca where CRL URLs or a CSCA key are given");
            }
            return new Installation.CrlUrls(List.of(), List.of());
        }
        if (crlUrls == null
                || crlUrls.classical().isEmpty()
                || crlUrls.postQuantum().isEmpty()) {
            throw Problem.invalid("crlUrls", "a CSCA needs a URL for each line's CRL, classical and post-quantum");
        }
        crlUrls.classical().forEach(url -> checkCrlUrl("crlUrls.classical", url));
        crlUrls.postQuantum().forEach(url -> checkCrlUrl("crlUrls.postQuantum", url));
        if (!Collections.disjoint(crlUrls.classical(), crlUrls.postQuantum())) {
            throw Problem.invalid("crlUrls", "each line has its own CRL, so their URLs must differ");
        }
        return crlUrls;
    }

    private static void checkCrlUrl(String field, String text) {
        URI url = Problem.inField(field, () -> URI.create(text));
        if (url.getHost() == null
                || !CRL_SCHEMES.contains(String.valueOf(url.getScheme()))
                || !url.toASCIIString().equals(text)) {
            throw Problem.invalid(field, "must be a whole http, https or ldap URL in ASCII");
        }
    }
}
