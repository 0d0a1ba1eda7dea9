package org.chancery.service.vault;

import org.chancery.keys.KeyId;

/** A key that was just made. Unless {@link #keep} is committed, closing this destroys it, so no failure leaves an orphan. */
public final class NewKey<K> implements AutoCloseable {
    private final KeyRegister register;
    private final KeyId id;
    private final K key;

    NewKey(KeyRegister register, KeyId id, K key) {
        this.register = register;
        this.id = id;
        this.key = key;
    }

    public KeyId id() {
        return id;
    }

    public K key() {
        return key;
    }

    /** To be called in the transaction that stores the key's owner. */
    public void keep() {
        register.keep(id);
    }

    @Override
    public void close() {
        register.discardUnlessKept(id);
    }
}
