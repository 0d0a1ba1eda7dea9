package org.chancery.service.vault;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** PINs that an officer entered, by vault. They are used for one ceremony, and never stored. */
public record Pins(Map<String, String> byVault) {
    public static final Pins NONE = new Pins(Map.of());

    public static Pins of(@Nullable Map<String, String> byVault) {
        return byVault == null ? NONE : new Pins(byVault);
    }

    @Override
    public String toString() {
        return "PINs for " + byVault.keySet();
    }
}
