package org.chancery.service.pkd;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import org.chancery.service.api.Name;
import org.jspecify.annotations.Nullable;

/** One list signer, as an officer asks for it. Without a kind it signs master lists. */
public record ListSignerRequest(
        @Nullable ListKind kind,
        @NotNull String algorithm,
        @Name String vault,

        @Pattern(regexp = Name.FORM, message = Name.RULE) @Nullable
        String classicalVault) {}
