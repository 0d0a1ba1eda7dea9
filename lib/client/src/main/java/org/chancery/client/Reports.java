package org.chancery.client;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The accounts of what was issued. */
public final class Reports {
    private final Transport transport;

    Reports(Transport transport) {
        this.transport = transport;
    }

    /** A document on record. It was issued if it has {@code signedAt}. */
    public record Issuance(
            UUID id,
            @Nullable String documentNumber,
            String documentCode,
            @Nullable LocalDate dateOfExpiry,
            String facility,
            @Nullable UUID batch,
            String mode,
            String fate,
            @Nullable UUID replaces,
            @Nullable UUID replacedBy,
            @Nullable Instant signedAt,
            @Nullable String sodSha256,
            List<SignerKey> signers) {}

    /** The fingerprint and the serial number are its certificate's. */
    public record SignerKey(UUID id, String algorithm, String fingerprint, String serial, String state) {}

    private record Key(String fingerprint) {}

    /** Writes the batch's signed reconciliation report, as it stands now. */
    public void write(UUID batch, OutputStream out) throws IOException {
        transport.download("/batches/" + batch + "/report", out);
    }

    /** Of the key that signs the reports. */
    public String fingerprint() {
        return transport.get("/reports/key", Key.class).fingerprint();
    }

    public List<Issuance> byNumber(String number) {
        return transport
                .list("/register" + Transport.query("number", number), Issuance.class)
                .toList();
    }

    /** By the SHA-256 of an EF.SOD or EF.SOD2 with its tag, in hex. */
    public List<Issuance> byDigest(String sha256) {
        return transport
                .list("/register" + Transport.query("sodSha256", sha256), Issuance.class)
                .toList();
    }
}
