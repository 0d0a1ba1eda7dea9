package org.chancery.icao.internal.plan;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.icao.signing.Draft;
import org.chancery.keys.Algorithm;
import org.chancery.keys.SigningKey;
import org.chancery.keys.ThrowAwayKeys;

/** Where a specimen's keys and signatures come from. */
sealed interface Keys {
    SubjectPublicKeyInfo make(Algorithm algorithm);

    <T> T sign(Draft<T> draft, List<SubjectPublicKeyInfo> signers);

    /** In memory. */
    final class Real implements Keys {
        private final Map<SubjectPublicKeyInfo, SigningKey> made = new HashMap<>();

        @Override
        public SubjectPublicKeyInfo make(Algorithm algorithm) {
            SigningKey key = ThrowAwayKeys.generate(algorithm);
            made.put(key.publicKey(), key);
            return key.publicKey();
        }

        @Override
        public <T> T sign(Draft<T> draft, List<SubjectPublicKeyInfo> signers) {
            List<SigningKey> keys = signers.stream()
                    .map(key -> Objects.requireNonNull(made.get(key)))
                    .toList();
            return draft.check().sign(keys).value();
        }
    }

    /** Of the right sizes and no more, which spares the seconds that RSA takes for a key and SLH-DSA for a signature. */
    final class Blank implements Keys {
        @Override
        public SubjectPublicKeyInfo make(Algorithm algorithm) {
            return ThrowAwayKeys.publicOnly(algorithm);
        }

        @Override
        public <T> T sign(Draft<T> draft, List<SubjectPublicKeyInfo> signers) {
            draft.check();
            return draft.withBlankSignatures();
        }
    }
}
