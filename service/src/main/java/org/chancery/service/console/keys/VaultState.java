package org.chancery.service.console.keys;

import java.util.List;
import org.chancery.keys.VaultFile;
import org.chancery.service.console.Tone;
import org.chancery.service.vault.Vaults;

/** A vault, and whether it answers. */
public record VaultState(Vaults.Registered vault, Vaults.Health health) {
    public static List<VaultState> all(Vaults vaults) {
        return vaults.all().stream()
                .map(vault -> new VaultState(vault, vaults.health(vault)))
                .toList();
    }

    public String kind() {
        return vault.kind() == VaultFile.Kind.SOFTWARE ? "Software vault" : "HSM (PKCS#11)";
    }

    public String label() {
        return switch (health) {
            case ANSWERING -> "Answering";
            case CLOSED -> "Opens for ceremonies";
            case UNOPENED -> "Not open";
            case AWAY -> "Does not answer";
        };
    }

    public Tone tone() {
        return switch (health) {
            case ANSWERING -> Tone.GOOD;
            case CLOSED, UNOPENED -> Tone.NEUTRAL;
            case AWAY -> Tone.BAD;
        };
    }
}
