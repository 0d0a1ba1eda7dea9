package org.chancery.service.vault;

import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.KeyId;
import org.chancery.service.database.Row;

/** A signing key as the database knows it. */
public record KeyReference(KeyId id, Vaults.Registered vault, KeyPurpose purpose, Algorithm algorithm) {
    /** What {@link #read} needs of {@code vault_keys k}. */
    public static final String COLUMNS = "k.id as key_id, k.vault, k.vault_kind, k.purpose, k.algorithm";

    public static KeyReference read(Row row) {
        return new KeyReference(
                new KeyId(row.text("key_id")),
                KeyRegister.vault(row),
                row.word("purpose", KeyPurpose.class),
                Algorithms.named(row.text("algorithm")));
    }
}
