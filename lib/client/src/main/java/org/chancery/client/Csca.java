package org.chancery.client;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.chancery.client.Ceremonies.Ceremony;
import org.jspecify.annotations.Nullable;

/** The Country Signing CA. A line is {@code classical} or {@code post-quantum}; certificates and CRLs are DER. */
public final class Csca {
    private final Transport transport;

    Csca(Transport transport) {
        this.transport = transport;
    }

    /** The algorithm decides the line. A null takes the service's default. */
    public record NewKey(
            String algorithm,
            String vault,
            @Nullable String classicalVault,
            @Nullable String commonName,
            @Nullable Integer keyUsageYears,
            @Nullable Integer documentYears,
            @Nullable Boolean activate,
            @Nullable Boolean withoutLink) {

        /** With a composite's classical half in this vault. */
        public NewKey classicalHalfIn(@Nullable String other) {
            return new NewKey(algorithm, vault, other, commonName, keyUsageYears, documentYears, activate, withoutLink);
        }

        /** With the service's defaults. */
        public static NewKey of(String algorithm, String vault) {
            return new NewKey(algorithm, vault, null, null, null, null, null, null);
        }

        /** For when the key that would sign the link is lost. */
        public NewKey unlinked() {
            return new NewKey(
                    algorithm, vault, classicalVault, commonName, keyUsageYears, documentYears, activate, true);
        }

        /** Skips the stages of a rollover, which only a test installation allows. */
        public NewKey activeAtOnce() {
            return new NewKey(
                    algorithm, vault, classicalVault, commonName, keyUsageYears, documentYears, true, withoutLink);
        }
    }

    /** Another system's CSCA. The files are DER or PEM; the PIN is needed only for a vault that opens with one. */
    public record Adoption(
            String vault,
            List<byte[]> certificates,
            byte[] crl,
            @Nullable String algorithm,
            List<String> waivers,
            boolean acceptWrappable,
            @Nullable String pin) {
        @Override
        public String toString() {
            return "adoption from " + vault;
        }
    }

    /** One generation of a line, with its self-signed certificate and the link from its predecessor. */
    public record Key(
            UUID id,
            String line,
            int generation,
            String state,
            String algorithm,
            String standing,
            @Nullable UUID key,
            @Nullable String vault,
            @Nullable String classicalVault,
            List<String> waivers,
            @Nullable Instant backedUpAt,
            @Nullable Instant notifiedAt,
            @Nullable Instant activatedAt,
            Certificate root,
            @Nullable Certificate link) {}

    public record Certificate(
            UUID id,
            String profile,
            String line,
            String serial,
            String subject,
            Instant notBefore,
            Instant notAfter,
            String fingerprint,
            @Nullable Instant revokedAt,
            byte[] encoded) {}

    /** What a signer or the PKD has asked for. Its id is that of the Document Signer or list signer. */
    public record Request(
            UUID id,
            String profile,
            String subject,
            @Nullable UUID rotation,
            @Nullable Instant from,
            Instant receivedAt,
            @Nullable UUID certificate) {}

    /** Names either a received {@link Request}, or a PKCS#10 request (DER or PEM) with its profile. */
    public record NewCertificate(
            @Nullable UUID request,
            byte @Nullable [] csr,
            @Nullable String profile,
            @Nullable String line,
            @Nullable List<String> documentTypes,
            @Nullable Integer keyUsageDays,
            @Nullable Integer documentYears) {

        /** Grants a received request on the terms that it asks for. */
        public static NewCertificate forRequest(UUID request) {
            return new NewCertificate(request, null, null, null, null, null, null);
        }
    }

    public record Crl(
            UUID id,
            String line,
            long number,
            UUID issuer,
            int entries,
            Instant thisUpdate,
            Instant nextUpdate,
            byte[] encoded) {}

    public record StandingApproval(
            UUID id,
            @Nullable UUID rotation,
            String holder,
            String key,
            int count,
            int used,
            Instant until,
            boolean withdrawn) {}

    private record NewCrl(String line) {}

    private record Note(String note) {}

    private record Activation(boolean early) {}

    private record Issuance(
            @Nullable List<UUID> requests, @Nullable List<String> crls, boolean overrideSpacing) {}

    private record Revocation(String reason, boolean overrideSpacing) {}

    private record NewStanding(UUID request, int count, int days) {}

    public Ceremony requestKey(NewKey key) {
        return transport.post("/csca/keys", key, Ceremony.class);
    }

    public List<Key> keys() {
        return transport.list("/csca/keys", Key.class).toList();
    }

    public Ceremony requestAdoption(Adoption adoption) {
        return transport.post("/csca/adoptions", adoption, Ceremony.class);
    }

    public Key confirmBackup(UUID key, String note) {
        return transport.post("/csca/keys/" + key + "/backup", new Note(note), Key.class);
    }

    /** Also publishes the key's root and link. */
    public Key recordNotice(UUID key, String note) {
        return transport.post("/csca/keys/" + key + "/notice", new Note(note), Key.class);
    }

    public Key abandon(UUID key, String note) {
        return transport.post("/csca/keys/" + key + "/abandonment", new Note(note), Key.class);
    }

    /** {@code early} allows less than 90 days' notice. */
    public Ceremony requestActivation(UUID key, boolean early) {
        return transport.post("/csca/keys/" + key + "/activation", new Activation(early), Ceremony.class);
    }

    public List<Request> requests() {
        return transport.list("/csca/requests", Request.class).toList();
    }

    public void decline(UUID request) {
        transport.delete("/csca/requests/" + request);
    }

    public Ceremony requestCertificate(NewCertificate certificate) {
        return transport.post("/csca/certificates", certificate, Ceremony.class);
    }

    public Certificate certificate(UUID id) {
        return transport.get("/csca/certificates/" + id, Certificate.class);
    }

    public List<Certificate> certificates() {
        return transport.list("/csca/certificates", Certificate.class).toList();
    }

    public Crl issueCrl(String line) {
        return transport.post("/csca/crls", new NewCrl(line), Crl.class);
    }

    public List<Crl> crls() {
        return transport.list("/csca/crls", Crl.class).toList();
    }

    /** Certificates and CRLs in one ceremony. A null list stands for every open request, or every line's CRL that may be issued. */
    public Ceremony requestIssuance(
            @Nullable List<UUID> requests, @Nullable List<String> crls, boolean overrideSpacing) {
        return transport.post("/csca/issuances", new Issuance(requests, crls, overrideSpacing), Ceremony.class);
    }

    public Ceremony requestRevocation(UUID certificate, String reason, boolean overrideSpacing) {
        return transport.post(
                "/csca/certificates/" + certificate + "/revocation",
                new Revocation(reason, overrideSpacing),
                Ceremony.class);
    }

    /** For the requests that are like this one, from the same rotation. */
    public Ceremony requestStandingApproval(UUID request, int count, int days) {
        return transport.post("/csca/standing-approvals", new NewStanding(request, count, days), Ceremony.class);
    }

    public List<StandingApproval> standingApprovals() {
        return transport
                .list("/csca/standing-approvals", StandingApproval.class)
                .toList();
    }

    public void withdrawStandingApproval(UUID id) {
        transport.delete("/csca/standing-approvals/" + id);
    }
}
