package org.chancery.keys;

/** An AES-256 key that never leaves its vault, for protecting the keys that encrypt data at rest. */
public interface SealingKey {
    /** Encrypts and authenticates a small secret. It opens only with the same context. */
    byte[] seal(byte[] secret, byte[] context);

    /**
     * Returns the secret exactly as it was sealed.
     *
     * @throws VaultException if it was altered, or sealed under another key or context
     */
    byte[] open(byte[] sealed, byte[] context);
}
