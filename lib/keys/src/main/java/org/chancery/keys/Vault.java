package org.chancery.keys;

import java.util.Optional;

/**
 * Holds keys that never leave it. Safe for many threads at once. Every method throws {@link VaultException} when the
 * vault cannot do what is asked.
 */
public interface Vault extends AutoCloseable {
    /** Whether keys of this algorithm can be made and used here, by the vault's own account. */
    boolean supports(Algorithm algorithm);

    /** Makes a key that cannot be read out. The label is for people who look at the vault. Refuses an id in use. */
    SigningKey generate(KeyId id, String label, Algorithm algorithm);

    Optional<SigningKey> find(KeyId id, Algorithm algorithm);

    SealingKey generateSealingKey(KeyId id, String label);

    Optional<SealingKey> findSealingKey(KeyId id);

    /** Destroys for good whatever carries this id, and nothing else. Does nothing if there is no such key. */
    void destroy(KeyId id);

    @Override
    void close();
}
