package org.chancery.keys;

import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.internal.scheme.Rsa;
import org.chancery.keys.internal.scheme.SingleScheme;
import org.chancery.keys.internal.software.SoftwareKey;

/** Keys that exist only in memory and cannot be stored: for rehearsals, linting and tests. */
public final class ThrowAwayKeys {
    private ThrowAwayKeys() {}

    /** A public key of the right form, to learn sizes with. It is of no use for trust. */
    public static SubjectPublicKeyInfo publicOnly(Algorithm algorithm) {
        return algorithm.scheme() instanceof Rsa rsa
                ? rsa.publicKeyWithoutPrimes()
                : generate(algorithm).publicKey();
    }

    public static SigningKey generate(Algorithm algorithm) {
        return algorithm.join(algorithm.parts().stream()
                .<SigningKey>map(
                        part -> new SoftwareKey(part, SingleScheme.of(part).generate()))
                .toList());
    }
}
