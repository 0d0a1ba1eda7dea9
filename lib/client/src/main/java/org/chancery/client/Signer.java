package org.chancery.client;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.chancery.client.Ceremonies.Ceremony;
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
            @Nullable String classicalVault,
            @Nullable String line,
            @Nullable List<String> documentTypes,
            @Nullable Long limit,
            @Nullable Integer keyUsageDays,
            @Nullable Integer documentYears) {

        /** With the whole key in one vault. */
        public NewDocumentSigner(
                String facility,
                String algorithm,
                String vault,
                @Nullable String line,
                @Nullable List<String> documentTypes,
                @Nullable Long limit,
                @Nullable Integer keyUsageDays,
                @Nullable Integer documentYears) {
            this(facility, algorithm, vault, null, line, documentTypes, limit, keyUsageDays, documentYears);
        }

        /** With a composite's classical half in this vault. */
        public NewDocumentSigner classicalHalfIn(@Nullable String other) {
            return new NewDocumentSigner(
                    facility, algorithm, vault, other, line, documentTypes, limit, keyUsageDays, documentYears);
        }
    }

    /**
     * A Document Signer.
     *
     * @param state requested, waiting, active, suspended, revoked or spent
     * @param used how much of the limit has been reserved, which is never less than what was signed
     */
    public record DocumentSigner(
            UUID id,
            String facility,
            String line,
            String algorithm,
            String standing,
            String vault,
            @Nullable String classicalVault,
            UUID key,
            String state,
            List<String> documentTypes,
            long limit,
            long used,
            @Nullable UUID rotation,
            @Nullable Instant signsFrom,
            @Nullable Instant signsUntil,
            byte @Nullable [] csr,
            byte @Nullable [] certificate,
            @Nullable String fingerprint) {}

    /** {@code stock} is how many future periods it requests ahead, and {@code made} how many keys it has made. */
    public record Rotation(UUID id, NewDocumentSigner specification, int stock, int made, boolean stopped) {}

    /** Where another system's key is, and how many documents it has signed. */
    public record Adoption(
            String facility,
            String vault,
            long used,
            @Nullable Long limit,
            @Nullable String algorithm,
            boolean acceptWrappable) {}

    /** What a revocation would hit. {@code unexpired} includes the documents whose expiry is unknown. */
    public record Impact(List<UUID> signers, long documents, long unexpired, List<Share> batches) {}

    /** The share without a batch was signed one at a time. */
    public record Share(@Nullable UUID batch, long documents, long unexpired) {}

    /**
     * From a day on, some documents are signed in a mode.
     *
     * @param facility absent for all facilities
     * @param documentType a code, or one letter for all codes that start with it; absent for all documents
     */
    public record ModeRule(
            String mode,
            String standing,
            @Nullable String facility,
            @Nullable String documentType,
            LocalDate from) {}

    /** A null stands for every facility, every type of document, or today. */
    public record NewMode(
            String mode,
            @Nullable String facility,
            @Nullable String documentType,
            @Nullable LocalDate from) {}

    private record NewRotation(NewDocumentSigner signer, int stock) {}

    private record Import(
            byte[] certificate,
            byte @Nullable [] csca,
            @Nullable Adoption adopt) {}

    private record ForeignCrl(byte[] crl) {}

    private record Reason(String reason) {}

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

    public DocumentSigner suspend(UUID id, String reason) {
        return transport.post(
                "/signer/document-signers/" + id + "/suspension", new Reason(reason), DocumentSigner.class);
    }

    public Ceremony requestResumption(UUID id, String reason) {
        return transport.post("/signer/document-signers/" + id + "/resumption", new Reason(reason), Ceremony.class);
    }

    /** Another CA's certificate, for a key made here or one to adopt. The CSCA's is needed unless the signer knows it. */
    public Ceremony requestImport(byte[] certificate, byte @Nullable [] csca, @Nullable Adoption adoption) {
        return transport.post("/signer/imports", new Import(certificate, csca, adoption), Ceremony.class);
    }

    public void importCrl(byte[] crl) {
        transport.put("/signer/crl", new ForeignCrl(crl));
    }

    public Ceremony requestRotation(NewDocumentSigner signer, int stock) {
        return transport.post("/signer/rotations", new NewRotation(signer, stock), Ceremony.class);
    }

    public Ceremony requestMode(NewMode mode) {
        return transport.post("/signer/modes", mode, Ceremony.class);
    }

    /** In the order in which they take effect. Of those that apply to a document, the last one counts. */
    public List<ModeRule> modes() {
        return transport.list("/signer/modes", ModeRule.class).toList();
    }

    public List<Rotation> rotations() {
        return transport.list("/signer/rotations", Rotation.class).toList();
    }

    public void stopRotation(UUID id) {
        transport.delete("/signer/rotations/" + id);
    }

    /** By the SHA-256 of a Document Signer's certificate, or of a CSCA's. */
    public Impact impact(String fingerprint) {
        return transport.get("/impacts/" + Transport.escape(fingerprint), Impact.class);
    }
}
