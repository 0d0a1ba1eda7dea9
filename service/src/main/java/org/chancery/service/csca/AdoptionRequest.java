package org.chancery.service.csca;

import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Map;
import org.chancery.service.api.Name;
import org.chancery.service.vault.Pins;
import org.jspecify.annotations.Nullable;

/**
 * An officer's wish to take over another system's CSCA.
 *
 * @param certificates files in DER or PEM: every generation's root, the links, and the signers' certificates
 * @param algorithm needed only to sign otherwise than the newest root is signed
 * @param pin for a vault that opens only with an entered PIN, to read the key's attributes
 */
public record AdoptionRequest(
        @Name String vault,
        @NotEmpty List<byte @NotNull []> certificates,
        @NotNull byte[] crl,
        @Nullable String algorithm,
        @Nullable List<@NotNull String> waivers,
        @Nullable Boolean acceptWrappable,
        @Size(min = 1, max = 256) @Nullable String pin) {

    /** For whatever is kept of the request. */
    public AdoptionRequest withoutPin() {
        return new AdoptionRequest(vault, certificates, crl, algorithm, waivers, acceptWrappable, null);
    }

    Pins pins() {
        return pin == null ? Pins.NONE : new Pins(Map.of(vault, pin));
    }

    @Override
    public String toString() {
        return "adoption from " + vault;
    }
}
