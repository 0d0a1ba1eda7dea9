package org.chancery.keys;

import java.util.Optional;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;

/**
 * Holds keys that never leave it. Safe for many threads at once. Every method throws {@link VaultException} when the
 * vault cannot do what is asked. A composite is made, found and destroyed as its {@linkplain Algorithm#parts parts}.
 */
public interface Vault extends AutoCloseable {
    /** Whether keys of this algorithm can be made and used here, by the vault's own account. */
    boolean supports(Algorithm algorithm);

    /** Makes a key that cannot be read out. The label is for people who look at the vault. Refuses an id in use. */
    SigningKey generate(KeyId id, String label, Algorithm algorithm);

    /** As {@link #generate}, but the token may export the key under a wrapping key, for the vendor's backup. */
    SigningKey generateWrappable(KeyId id, String label, Algorithm algorithm);

    /**
     * Makes a key that is never stored: on a token it is a session object, which ends with the process at the latest.
     * {@link #destroy} ends it sooner.
     */
    SigningKey generateFleeting(KeyId id, Algorithm algorithm);

    /** On a token, this needs a public key object with the same id. */
    Optional<SigningKey> find(KeyId id, Algorithm algorithm);

    /** For a key whose public half is known, as from its certificate. Refuses a key that the vault shows to be another. */
    Optional<SigningKey> find(KeyId id, Algorithm algorithm, SubjectPublicKeyInfo publicKey);

    /**
     * Looks for the private half of this key, whatever tool made it, and signs nothing. On some tokens an EC or ML-DSA key
     * is found only if its public key or certificate lies beside it, with the same id. Refuses a key that has no id of its
     * own, or that no algorithm of the catalogue fits.
     */
    Optional<ForeignKey> locate(SubjectPublicKeyInfo publicKey);

    SealingKey generateSealingKey(KeyId id, String label);

    /** As {@link #generateFleeting}. */
    SealingKey generateFleetingSealingKey(KeyId id);

    Optional<SealingKey> findSealingKey(KeyId id);

    /** Whether this key has only its one use, and can be neither read nor exported. Only a token can promise that. */
    boolean protects(KeyId id);

    /** Destroys for good the key with this id and its public half, but no certificate. Does nothing if there is no such key, and refuses an id that several keys share. */
    void destroy(KeyId id);

    /** Ends the use of every key that was handed out. The last vault on a token logs out, and forgets the PIN. */
    @Override
    void close();
}
