package org.chancery.service.vault;

import java.util.List;
import java.util.Objects;
import org.chancery.keys.Algorithm;
import org.jspecify.annotations.Nullable;

/**
 * The vault that a new key goes into. A composite's classical half may go into another.
 *
 * @param classicalVault absent where the whole key goes into the first
 */
public record Placement(Vaults.Registered vault, Vaults.@Nullable Registered classicalVault) {
    /** One for each of the algorithm's {@linkplain Algorithm#parts parts}. */
    public List<Vaults.Registered> vaults(Algorithm algorithm) {
        return algorithm.composite()
                ? List.of(vault, Objects.requireNonNullElse(classicalVault, vault))
                : List.of(vault);
    }

    /** For whoever approves. */
    public String describe() {
        String first = "in the %s vault '%s'".formatted(vault.kind(), vault.name());
        return classicalVault == null
                ? first
                : "with its ML-DSA half %s and its classical half in the %s vault '%s'"
                        .formatted(first, classicalVault.kind(), classicalVault.name());
    }
}
