package org.chancery.client;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.chancery.client.Ceremonies.Ceremony;
import org.jspecify.annotations.Nullable;

/** What the PKD trusts, where its foreign CRLs come from, and passive authentication against that. */
public final class Trust {
    private final Transport transport;

    Trust(Transport transport) {
        this.transport = transport;
    }

    /** A CSCA key. Its status is {@code trusted}, {@code untrusted}, {@code distrusted}, {@code revoked} or {@code lapsed}. */
    public record Anchor(
            String fingerprint,
            String country,
            String subject,
            String key,
            String keyIdentifier,
            Instant notBefore,
            Instant notAfter,
            String status,
            List<String> reasons,
            boolean postQuantum,
            boolean meetsPostQuantum,
            List<Presentation> certificates,
            List<Sighting> seen) {}

    public record Presentation(
            String fingerprint,
            boolean selfSigned,
            String subject,
            String issuer,
            Instant notAfter,
            boolean vouched,
            List<String> findings) {}

    public record Sighting(
            String where,
            @Nullable String fingerprint,
            @Nullable Instant at) {}

    /** From that day on, the country's documents must be post-quantum. */
    public record Requirement(String country, LocalDate from) {}

    /** One CSCA on one line. The state of its CRL is "fresh", "stale" or "missing". */
    public record Freshness(
            String fingerprint,
            String country,
            String subject,
            String line,
            boolean own,
            int keys,
            String state,
            Store.@Nullable Crl crl,
            List<String> sources,
            List<String> distributionPoints) {}

    public record CrlSource(
            UUID id,
            String url,
            int everyHours,
            String approvedBy,
            Instant approvedAt,
            @Nullable Instant attemptedAt,
            @Nullable Instant fetchedAt,
            @Nullable String crl,
            @Nullable String problem) {}

    /** What was read from a chip. Each data group is given whole or by its hash. Without a time, it is judged now. */
    public record Presented(
            byte[] sod,
            byte @Nullable [] sod2,
            Map<Integer, byte[]> dataGroups,
            Map<Integer, byte[]> hashes,
            byte @Nullable [] cardAccess,
            @Nullable Instant at,
            boolean requirePostQuantum) {}

    public record Verification(
            boolean valid,
            String result,
            List<String> reasons,
            List<String> warnings,
            Instant at,
            List<Step> steps,
            List<Signature> signatures) {}

    public record Step(String check, String outcome, String detail) {}

    public record Signature(String by, String algorithm, String standing) {}

    private record NewConfirmation(List<String> fingerprints) {}

    private record NewAcceptance(String list, List<String> except) {}

    private record NewDistrust(String fingerprint, String reason) {}

    private record NewRequirement(String country, @Nullable LocalDate from) {}

    private record NewCrlSource(String url, @Nullable Integer everyHours) {}

    public List<Anchor> anchors(@Nullable String country, @Nullable String status) {
        String query = Transport.query("country", country)
                + Transport.query("status", status).replace('?', country == null ? '?' : '&');
        return transport.list("/trust/anchors" + query, Anchor.class).toList();
    }

    /** By any certificate that holds the key. */
    public Anchor anchor(String fingerprint) {
        return transport.get("/trust/anchors/" + Transport.escape(fingerprint), Anchor.class);
    }

    /** For certificates whose SHA-256 fingerprints came by a trusted channel. */
    public Ceremony requestTrust(List<String> fingerprints) {
        return transport.post("/trust/confirmations", new NewConfirmation(fingerprints), Ceremony.class);
    }

    public Ceremony requestTrustList(String list) {
        return requestTrustList(list, List.of());
    }

    /** For the members of a master list that counts, except the keys in these certificates. */
    public Ceremony requestTrustList(String list, List<String> except) {
        return transport.post("/trust/acceptances", new NewAcceptance(list, except), Ceremony.class);
    }

    /** Of the key in a certificate, or of a list. */
    public Ceremony requestDistrust(String fingerprint, String reason) {
        return transport.post("/trust/distrusts", new NewDistrust(fingerprint, reason), Ceremony.class);
    }

    public List<Requirement> requirements() {
        return transport.list("/trust/requirements", Requirement.class).toList();
    }

    /** No date lifts the requirement. */
    public Ceremony requestRequirement(String country, @Nullable LocalDate from) {
        return transport.post("/trust/requirements", new NewRequirement(country, from), Ceremony.class);
    }

    public List<Freshness> freshness() {
        return transport.list("/trust/freshness", Freshness.class).toList();
    }

    public CrlSource approveCrlSource(String url, @Nullable Integer everyHours) {
        return transport.post("/trust/crl-sources", new NewCrlSource(url, everyHours), CrlSource.class);
    }

    public List<CrlSource> crlSources() {
        return transport.list("/trust/crl-sources", CrlSource.class).toList();
    }

    /** Now, and not when it is due. A failure is in the answer's {@code problem}. */
    public CrlSource fetch(UUID source) {
        return transport.post("/trust/crl-sources/" + source + "/fetch", Map.of(), CrlSource.class);
    }

    public void removeCrlSource(UUID source) {
        transport.delete("/trust/crl-sources/" + source);
    }

    public Verification verify(Presented document) {
        return transport.post("/verifications", document, Verification.class);
    }
}
