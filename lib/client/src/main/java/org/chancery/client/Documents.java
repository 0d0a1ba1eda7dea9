package org.chancery.client;

import java.time.Instant;
import java.time.LocalDate;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Signing one document by its hashes. */
public final class Documents {
    private final Transport transport;

    Documents(Transport transport) {
        this.transport = transport;
    }

    /**
     * A document of which the service sees no personal data.
     *
     * @param digest the hash function, such as {@code SHA-256}
     * @param hashes by data group number, each over the whole file
     * @param ldsVersion {@code 1.7} or {@code 1.8}, as the document's EF.COM states it
     */
    public record Hashed(
            @Nullable String documentNumber,
            @Nullable String documentCode,
            @Nullable LocalDate dateOfExpiry,
            String digest,
            Map<Integer, byte[]> hashes,
            @Nullable String ldsVersion,
            @Nullable String unicodeVersion) {
        /** For LDS 1.8. */
        public Hashed(
                @Nullable String documentNumber,
                @Nullable String documentCode,
                @Nullable LocalDate dateOfExpiry,
                String digest,
                Map<Integer, byte[]> hashes) {
            this(documentNumber, documentCode, dateOfExpiry, digest, hashes, null, null);
        }
    }

    /**
     * A signed document.
     *
     * @param secondSigner the post-quantum signer of a hybrid
     * @param sod the whole EF.SOD, with its tag
     * @param sod2 EF.SOD2, which must go onto the chip too in the mode {@code hybrid-2}
     */
    public record Signed(
            UUID id,
            @Nullable String documentNumber,
            String documentCode,
            String mode,
            UUID signer,
            @Nullable UUID secondSigner,
            Instant signedAt,
            byte[] sod,
            byte @Nullable [] sod2) {
        /** By their names in a document folder. */
        public Map<String, byte[]> securityObjects() {
            return sod2 == null ? Map.of("EF.SOD.bin", sod) : Map.of("EF.SOD.bin", sod, "EF.SOD2.bin", sod2);
        }
    }

    /** Signs the document in the mode that holds for it, or returns what is stored if it was signed before. */
    public Signed sign(Hashed document) {
        return transport.post("/documents", document, Signed.class);
    }

    public Signed get(UUID id) {
        return transport.get("/documents/" + id, Signed.class);
    }
}
