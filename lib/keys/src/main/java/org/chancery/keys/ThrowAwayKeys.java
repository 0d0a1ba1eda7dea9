package org.chancery.keys;

import org.chancery.keys.internal.software.SoftwareKey;

/** Keys that exist only in memory and cannot be stored: for rehearsals, linting and tests. */
public final class ThrowAwayKeys {
    private ThrowAwayKeys() {}

    public static SigningKey generate(Algorithm algorithm) {
        return new SoftwareKey(algorithm, algorithm.scheme().generate());
    }
}
