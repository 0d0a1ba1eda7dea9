package org.chancery.keys.internal;

import org.chancery.keys.KeyId;
import org.chancery.keys.VaultException;

/** The refusals that read the same from every kind of vault. Each takes the vault's description. */
public final class Refusals {
    private Refusals() {}

    public static VaultException idInUse(Object vault, KeyId id) {
        return new VaultException("The key id " + id + " is already in use in " + vault);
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
}
