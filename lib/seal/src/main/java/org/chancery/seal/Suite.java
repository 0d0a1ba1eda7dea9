package org.chancery.seal;

import java.util.Arrays;
import java.util.Locale;

/** The algorithms of a key. Both ends of a message use the same suite. */
public enum Suite {
    /** ML-DSA-65+Ed25519 and ML-KEM-768+X25519, in version 6 keys. */
    POST_QUANTUM,
    /** What GnuPG reads and writes. Keys that are made here are Ed25519 and X25519, in version 4. */
    CLASSICAL;

    public static Suite named(String name) {
        return Arrays.stream(values())
                .filter(suite -> suite.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The suite must be post-quantum or classical"));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
