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
            @Nullable String commonName,
            @Nullable Integer keyUsageYears,
            @Nullable Integer documentYears) {}

    /** One generation of a line, with its self-signed certificate and the link from its predecessor. */
    public record Key(
            UUID id,
            String line,
            int generation,
            String algorithm,
            String standing,
            String vault,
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
            byte[] encoded) {}

    /** What a signer or the PKD has asked for. Its id is that of the Document Signer or list signer. */
    public record Request(
            UUID id,
            String profile,
            String subject,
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

    public record Crl(UUID id, String line, long number, Instant thisUpdate, Instant nextUpdate, byte[] encoded) {}

    private record NewCrl(String line) {}

    public Ceremony requestKey(NewKey key) {
        return transport.post("/csca/keys", key, Ceremony.class);
    }

    public List<Key> keys() {
        return transport.list("/csca/keys", Key.class).toList();
    }

    public List<Request> requests() {
        return transport.list("/csca/requests", Request.class).toList();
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
}
