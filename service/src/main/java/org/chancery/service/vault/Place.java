package org.chancery.service.vault;

import org.chancery.keys.KeyId;

/** Where one private key lies. The handle is its {@code CKA_ID}. */
public record Place(Vaults.Registered vault, KeyId handle) {
    @Override
    public String toString() {
        return "id " + handle + " in " + vault.name();
    }
}
