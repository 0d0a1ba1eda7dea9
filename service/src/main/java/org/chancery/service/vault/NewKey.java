package org.chancery.service.vault;

import java.util.UUID;

/** A key that was just made. Unless {@link #keep} is committed, closing this destroys it, so no failure leaves an orphan. */
public final class NewKey<K> implements AutoCloseable {
    private final KeyRegister register;
    private final UUID id;
    private final K key;
    private final byte[] witness;

    NewKey(KeyRegister register, UUID id, K key, byte[] witness) {
        this.register = register;
        this.id = id;
        this.key = key;
        this.witness = witness;
    }

    public UUID id() {
        return id;
    }

    public K key() {
        return key;
    }

    /** To be called in the transaction that stores the key's owner. */
    public void keep() {
        register.keep(id, witness);
    }

    @Override
    public void close() {
        register.destroyUnlessKept(id);
    }
}
