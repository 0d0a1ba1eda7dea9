package org.chancery.service.csca;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import org.chancery.service.api.Name;
import org.chancery.service.exchange.Wishes;
import org.jspecify.annotations.Nullable;

/**
 * An officer's wish for a CSCA key. The algorithm decides the line.
 *
 * @param classicalVault for a composite's classical half, if that goes elsewhere
 * @param commonName changes the name; without it a successor keeps its predecessor's
 * @param activate skips the stages of a rollover, on a test installation
 * @param withoutLink for when the key that would sign the link is lost
 */
public record KeyRequest(
        @NotNull String algorithm,
        @Name String vault,

        @Pattern(regexp = Name.FORM, message = Name.RULE) @Nullable
        String classicalVault,

        @Nullable String commonName,
        @Min(1) @Max(10) @Nullable Integer keyUsageYears,
        @Min(1) @Max(Wishes.MAX_DOCUMENT_YEARS) @Nullable Integer documentYears,
        @Nullable Boolean activate,
        @Nullable Boolean withoutLink) {}
