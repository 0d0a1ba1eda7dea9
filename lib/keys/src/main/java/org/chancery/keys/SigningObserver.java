package org.chancery.keys;

import org.chancery.keys.internal.ObservedKey;

/** Is told how a key's calls go, and sees neither a message nor a signature. It must be quick, and safe for many threads. */
public interface SigningObserver {
    /** The vault returned a signature after so many nanoseconds. */
    void answered(long nanos);

    /** The vault could not sign. */
    void failed();

    /** A signature that it returned did not verify. */
    void signedWrongly();

    /** The same key, with this observer. */
    default SigningKey observing(SigningKey key) {
        return new ObservedKey(key, this);
    }
}
