package org.chancery.service.vault;

import java.util.UUID;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.KeyId;
import org.chancery.keys.VaultFile;
import org.chancery.service.api.Words;
import org.chancery.service.database.Row;

/**
 * A key as the database knows it.
 *
 * @param handle its {@code CKA_ID}
 * @param witness what tells it from any other: its public key, or for a sealing key something that it sealed
 */
public record StoredKey(
        UUID id,
        Vaults.Registered vault,
        KeyId handle,
        String label,
        KeyPurpose purpose,
        String algorithmName,
        State state,
        byte[] witness) {

    /** What {@link #read} needs of {@code vault_keys k}. */
    public static final String COLUMNS =
            "k.id as key_id, k.vault, k.vault_kind, k.handle, k.label, k.purpose, k.algorithm, k.state as key_state, k.witness";

    /** Only a live key is ever lent. */
    public enum State {
        INTENDED,
        LIVE,
        RETIRED,
        DESTROYING,
        DESTROYED;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    public static StoredKey read(Row row) {
        return new StoredKey(
                row.id("key_id"),
                new Vaults.Registered(row.text("vault"), row.word("vault_kind", VaultFile.Kind.class)),
                new KeyId(row.text("handle")),
                row.text("label"),
                row.word("purpose", KeyPurpose.class),
                row.text("algorithm"),
                row.word("key_state", State.class),
                row.bytes("witness"));
    }

    public boolean live() {
        return state == State.LIVE;
    }

    public Algorithm algorithm() {
        return Algorithms.named(algorithmName);
    }

    public SubjectPublicKeyInfo publicKey() {
        return SubjectPublicKeyInfo.getInstance(witness);
    }

    public String describe() {
        return "the %s key '%s' (%s, id %s in %s)".formatted(purpose, label, algorithmName, handle, vault.name());
    }
}
