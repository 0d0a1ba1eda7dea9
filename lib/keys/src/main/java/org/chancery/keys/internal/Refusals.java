package org.chancery.keys.internal;

import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.KeyId;
import org.chancery.keys.VaultException;
import org.chancery.keys.verification.VerifyingKey;

/** The refusals that read the same from every kind of vault. Each takes the vault's description. */
public final class Refusals {
    private Refusals() {}

    public static VaultException idInUse(Object vault, KeyId id) {
        return new VaultException("The key id " + id + " is already in use in " + vault);
    }

    public static VaultException sharedId(Object vault, KeyId id) {
        return new VaultException("More than one key in " + vault + " has the id " + id
                + ". Give the others ids of their own with the vendor's tool");
    }

    public static VaultException otherKind(Object vault, KeyId id, Object wanted) {
        return new VaultException("The key " + id + " in " + vault + " is not a key for " + wanted);
    }

    public static VaultException gone(Object vault, KeyId id) {
        return new VaultException("The key " + id + " is no longer in " + vault);
    }

    public static VaultException closed(Object vault) {
        return new VaultException("Cannot use " + vault + ": it has been closed");
    }

    public static VaultException otherKey(Object vault, KeyId id) {
        return new VaultException("The key " + id + " in " + vault + " does not belong to the expected public key");
    }

    /** The entry that such a key would sign with, if a vault can look for it. */
    public static Algorithm requireSingle(VerifyingKey key) {
        Algorithm algorithm = Algorithms.forKey(key.info()).stream().findFirst().orElseThrow(() -> uncatalogued(key));
        if (algorithm.composite()) {
            throw new VaultException("A key for " + algorithm + " is a composite, and is looked for half by half");
        }
        return algorithm;
    }

    private static VaultException uncatalogued(VerifyingKey key) {
        return new VaultException("Chancery has no algorithm that signs with a key of type " + key.description());
    }
}
