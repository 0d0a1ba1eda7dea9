package org.chancery.bench.algorithms;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.chancery.keys.Algorithm;
import org.chancery.keys.KeyId;
import org.chancery.keys.SigningKey;
import org.chancery.keys.ThrowAwayKeys;
import org.chancery.keys.Vault;

/** Makes throw-away keys of one algorithm. On a token they are session objects, so even a killed process leaves none. */
final class FleetingKeys implements AutoCloseable {
    private final Algorithm algorithm;
    private final List<Vault> vaults;
    private final Deque<Part> parts = new ArrayDeque<>();

    private record Part(Vault vault, KeyId id) {}

    /** With a vault for each of the algorithm's parts, or with none for keys in memory. */
    FleetingKeys(Algorithm algorithm, List<Vault> vaults) {
        this.algorithm = algorithm;
        this.vaults = vaults;
    }

    SigningKey generate() {
        if (vaults.isEmpty()) {
            return ThrowAwayKeys.generate(algorithm);
        }
        var keys = new ArrayList<SigningKey>();
        for (Vault vault : vaults) {
            // Noted first, since a token may make the key and then fail.
            var part = new Part(vault, KeyId.random());
            parts.add(part);
            keys.add(vault.generateFleeting(part.id(), algorithm.parts().get(keys.size())));
        }
        return algorithm.join(keys);
    }

    /** A token slows down with every key that it holds. */
    void keepOnlyTheLast() {
        while (parts.size() > vaults.size()) {
            destroyOldest();
        }
    }

    /** Tries each part, whatever becomes of the one before. */
    @Override
    public void close() {
        if (!parts.isEmpty()) {
            try {
                destroyOldest();
            } finally {
                close();
            }
        }
    }

    private void destroyOldest() {
        Part part = parts.remove();
        part.vault().destroy(part.id());
    }
}
