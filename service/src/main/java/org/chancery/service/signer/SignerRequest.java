package org.chancery.service.signer;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.chancery.service.api.Name;
import org.chancery.service.exchange.Wishes;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;

/** An officer's wish for a Document Signer. The line follows the algorithm unless it is named. */
public record SignerRequest(
        @Name String facility,
        @NotNull String algorithm,
        @Name String vault,

        @Pattern(regexp = Name.FORM, message = Name.RULE) @Nullable
        String classicalVault,

        @Nullable Line line,
        @Size(min = 1, max = 20) @Nullable List<@NotNull @Pattern(regexp = Wishes.DOCUMENT_TYPE) String> documentTypes,
        @Min(1) @Max(1_000_000_000) @Nullable Long limit,
        @Min(1) @Max(Wishes.MAX_KEY_USAGE_DAYS) @Nullable Integer keyUsageDays,
        @Min(1) @Max(Wishes.MAX_DOCUMENT_YEARS) @Nullable Integer documentYears) {}
