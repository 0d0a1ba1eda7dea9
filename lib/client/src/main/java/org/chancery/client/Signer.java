package org.chancery.client;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The facilities' Document Signers. */
public final class Signer {
    private final Transport transport;

    Signer(Transport transport) {
        this.transport = transport;
    }

    /** A null takes the service's default. */
    public record NewDocumentSigner(
            String facility,
            String algorithm,
            String vault,
            @Nullable String line,
            @Nullable List<String> documentTypes,
            @Nullable Long limit,
            @Nullable Integer keyUsageDays,
            @Nullable Integer documentYears) {}

    /**
     * A Document Signer.
     *
     * @param state {@code requested}, {@code waiting}, {@code active} or {@code spent}
     * @param used how much of the limit has been reserved, which is never less than what was signed
     */
    public record DocumentSigner(
            UUID id,
            String facility,
            String line,
            String algorithm,
            String standing,
            String vault,
            String state,
            List<String> documentTypes,
            long limit,
            long used,
            @Nullable Instant signsUntil,
            byte[] csr,
            byte @Nullable [] certificate) {}

    /** The self-signed CSCA certificates that this signer works under, and each line's latest CRL, in DER. */
    public record Trust(List<byte[]> anchors, List<byte[]> crls) {}

    /** Makes a key and its PKCS#10 request, and sends that to the CSCA. */
    public DocumentSigner create(NewDocumentSigner signer) {
        return transport.post("/signer/document-signers", signer, DocumentSigner.class);
    }

    public DocumentSigner get(UUID id) {
        return transport.get("/signer/document-signers/" + id, DocumentSigner.class);
    }

    public List<DocumentSigner> list() {
        return transport.list("/signer/document-signers", DocumentSigner.class).toList();
    }

    public Trust trust() {
        return transport.get("/signer/trust", Trust.class);
    }
}
