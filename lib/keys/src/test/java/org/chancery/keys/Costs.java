package org.chancery.keys;

import java.util.List;

/** Splits the catalogue by what a key and a signature cost, for the quick and the slow tests. */
public final class Costs {
    private static final String COSTLY = ".*RSA.*(3072|4096).*|MLDSA44-RSA2048-PKCS15.*|SLH-DSA-(?!SHA2-128f).*";

    private Costs() {}

    public static List<Algorithm> cheap() {
        return Algorithms.all().stream()
                .filter(algorithm -> !algorithm.name().matches(COSTLY))
                .toList();
    }

    public static List<Algorithm> costly() {
        return Algorithms.all().stream()
                .filter(algorithm -> algorithm.name().matches(COSTLY))
                .toList();
    }
}
