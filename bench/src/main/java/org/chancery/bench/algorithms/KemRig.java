package org.chancery.bench.algorithms;

import java.security.SecureRandom;
import java.util.Arrays;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.jspecify.annotations.Nullable;

/** A key encapsulation, with a key in memory. */
final class KemRig implements Rig {
    private final SecureRandom random = new SecureRandom();
    private final Kem kem;
    private @Nullable AsymmetricCipherKeyPair pair;

    KemRig(Kem kem) {
        this.kem = kem;
    }

    @Override
    public Work prepare(Operation operation) {
        return switch (operation) {
            case GENERATE -> Work.of(this::generate);
            case ENCAPSULATE -> encapsulating(pair());
            case DECAPSULATE -> decapsulating(pair());
            case SIGN, VERIFY, REQUEST, ISSUE, VALIDATE ->
                throw new IllegalArgumentException(kem.name() + " does not sign");
        };
    }

    @Override
    public Size size() {
        int publicKey = kem.encode(pair().getPublic()).length;
        int ciphertext = kem.encapsulate(pair().getPublic(), random).ciphertext().length;
        return new Size(kem.name(), Kind.KEM, null, publicKey, ciphertext, null);
    }

    private AsymmetricCipherKeyPair pair() {
        return pair == null ? generate() : pair;
    }

    private AsymmetricCipherKeyPair generate() {
        pair = kem.generate(random);
        return pair;
    }

    private Work encapsulating(AsymmetricCipherKeyPair keys) {
        return Work.of(() -> kem.encapsulate(keys.getPublic(), random));
    }

    private Work decapsulating(AsymmetricCipherKeyPair keys) {
        Kem.Encapsulation sent = kem.encapsulate(keys.getPublic(), random);
        return Work.of(() -> {
            byte[] secret = kem.decapsulate(keys.getPrivate(), sent.ciphertext());
            if (!Arrays.equals(secret, sent.secret())) {
                throw new IllegalStateException("The two ends of " + kem.name() + " have different secrets");
            }
            return secret;
        });
    }
}
