package org.chancery.service.pkd;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import java.util.Objects;
import org.chancery.keys.Algorithms;
import org.chancery.service.api.Name;
import org.chancery.service.api.Problem;
import org.chancery.service.exchange.Wishes;
import org.jspecify.annotations.Nullable;

/** A rotation of list signers, as an officer asks for it. */
public record ListRotationRequest(
        @Nullable ListKind kind,
        @NotNull String algorithm,
        @Name String vault,

        @Pattern(regexp = Name.FORM, message = Name.RULE) @Nullable
        String classicalVault,

        @Min(1) @Max(Wishes.MAX_KEY_USAGE_DAYS) @Nullable Integer keyUsageDays,
        @Min(0) @Max(24) @Nullable Integer stock) {
    public static final int USUAL_KEY_USAGE_DAYS = 365;

    public ListRotation.Rule rule() {
        return new ListRotation.Rule(
                Objects.requireNonNullElse(kind, ListKind.MASTER_LIST),
                Problem.inField("algorithm", () -> Algorithms.named(algorithm)).name(),
                vault,
                classicalVault,
                Objects.requireNonNullElse(keyUsageDays, USUAL_KEY_USAGE_DAYS),
                Objects.requireNonNullElse(stock, 0));
    }
}
