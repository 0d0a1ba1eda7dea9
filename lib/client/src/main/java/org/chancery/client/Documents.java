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
     */
    public record Hashed(
            @Nullable String documentNumber,
            @Nullable String documentCode,
            @Nullable LocalDate dateOfExpiry,
            String digest,
            Map<Integer, byte[]> hashes) {}

    /** A signed document. {@code sod} is the whole EF.SOD, with its tag. */
    public record Signed(
            UUID id, @Nullable String documentNumber, String documentCode, UUID signer, Instant signedAt, byte[] sod) {}

    /**
     * Signs the document, or returns the stored EF.SOD if it was signed before.
     *
     * @param line needed only where the facility has Document Signers under both lines
     */
    public Signed sign(Hashed document, @Nullable String line) {
        return transport.post("/documents" + Transport.query("line", line), document, Signed.class);
    }

    public Signed get(UUID id) {
        return transport.get("/documents/" + id, Signed.class);
    }
}
