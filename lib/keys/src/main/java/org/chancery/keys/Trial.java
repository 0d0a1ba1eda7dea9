package org.chancery.keys;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.chancery.keys.verification.VerifyingKey;

/**
 * What came of trying a mechanism on a token with a {@linkplain Vault#generateFleeting fleeting} key. No other object is
 * touched, and neither the key nor a signature leaves this class.
 *
 * @param name the algorithm, or the half of a composite that the token can hold
 * @param problem empty where there is none
 */
public record Trial(String name, Outcome outcome, String problem) {
    private static final String SEALING = "AES-256-GCM";
    private static final byte[] MESSAGE = new byte[150];
    private static final byte[] CONTEXT = new byte[16];

    /** From best to worst. */
    public enum Outcome {
        WORKS,
        /** The token does not offer it. */
        ABSENT,
        /** The token offers it, and then refuses. */
        FAILS,
        /** The token answers wrongly, or does not protect the key. */
        UNSAFE
    }

    /** Makes a key, reads its protection back, signs, and verifies outside. A half that the token lacks is made in memory. */
    public static Trial signing(Vault vault, Algorithm algorithm) {
        return cleaningUp(vault, algorithm.name(), ids -> {
            List<Algorithm> offered =
                    algorithm.parts().stream().filter(vault::supports).toList();
            return offered.isEmpty()
                    ? new Trial(algorithm.name(), Outcome.ABSENT, "")
                    : sign(vault, algorithm, offered, ids);
        });
    }

    /** The same for the kind of key that guards personal data. */
    public static Trial sealing(Vault vault) {
        return cleaningUp(vault, SEALING, ids -> {
            SealingKey key = vault.generateFleetingSealingKey(fresh(ids));
            if (!ids.stream().allMatch(vault::protects)) {
                return unprotected(SEALING);
            }
            return Arrays.equals(key.open(key.seal(MESSAGE, CONTEXT), CONTEXT), MESSAGE)
                    ? new Trial(SEALING, Outcome.WORKS, "")
                    : new Trial(SEALING, Outcome.UNSAFE, "What the token sealed came back altered");
        });
    }

    private static Trial sign(Vault vault, Algorithm algorithm, List<Algorithm> offered, List<KeyId> ids) {
        String name = offered.size() == 1 ? offered.getFirst().name() : algorithm.name();
        SigningKey key = algorithm.join(algorithm.parts().stream()
                .map(part -> offered.contains(part)
                        ? vault.generateFleeting(fresh(ids), part)
                        : ThrowAwayKeys.generate(part))
                .toList());
        if (!ids.stream().allMatch(vault::protects)) {
            return unprotected(name);
        }
        boolean valid = VerifyingKey.of(key.publicKey())
                .verify(algorithm.signatureIdentifier(), MESSAGE, key.sign(MESSAGE))
                .isValid();
        return valid
                ? new Trial(name, Outcome.WORKS, "")
                : new Trial(name, Outcome.UNSAFE, "The token made a signature that does not verify");
    }

    private static Trial unprotected(String name) {
        return new Trial(
                name, Outcome.UNSAFE, "The key can be read or exported, or has other uses than were asked for");
    }

    private static KeyId fresh(List<KeyId> ids) {
        ids.add(KeyId.random());
        return ids.getLast();
    }

    private static Trial cleaningUp(Vault vault, String name, Function<List<KeyId>, Trial> trial) {
        var ids = new ArrayList<KeyId>();
        try {
            try {
                return trial.apply(ids);
            } finally {
                ids.forEach(vault::destroy);
            }
        } catch (VaultException e) {
            return new Trial(name, Outcome.FAILS, String.valueOf(e.getMessage()));
        }
    }
}
