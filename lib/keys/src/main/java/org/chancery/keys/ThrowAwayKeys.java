package org.chancery.keys;

import org.chancery.keys.internal.scheme.SingleScheme;
import org.chancery.keys.internal.software.SoftwareKey;

/** Keys that exist only in memory and cannot be stored: for rehearsals, linting and tests. */
public final class ThrowAwayKeys {
    private ThrowAwayKeys() {}

    public static SigningKey generate(Algorithm algorithm) {
        return algorithm.join(algorithm.parts().stream()
                .<SigningKey>map(
                        part -> new SoftwareKey(part, SingleScheme.of(part).generate()))
                .toList());
    }
}
