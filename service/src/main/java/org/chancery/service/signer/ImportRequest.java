package org.chancery.service.signer;

import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import org.chancery.service.api.Name;
import org.jspecify.annotations.Nullable;

/**
 * A Document Signer's certificate from any CA, in DER or PEM.
 *
 * @param csca the issuer's self-signed certificate, unless the signer knows it already
 * @param adopt present if the key is another system's, and not one that this signer made
 */
public record ImportRequest(
        @NotNull byte[] certificate,
        byte @Nullable [] csca,
        @Valid @Nullable Adoption adopt) {

    /** Where an existing key is, and how many documents it has signed so far. */
    public record Adoption(
            @Name String facility,
            @Name String vault,
            @NotNull @Min(0) Long used,
            @Min(1) @Max(1_000_000_000) @Nullable Long limit,
            @Nullable String algorithm,
            @Nullable Boolean acceptWrappable) {}
}
