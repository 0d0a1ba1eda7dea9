package org.chancery.bench.algorithms;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.SecureRandom;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.crypto.CryptoException;
import org.bouncycastle.crypto.Signer;
import org.bouncycastle.util.Encodable;
import org.jspecify.annotations.Nullable;

/** A stateful scheme, with its key and counter in memory. A key that is used up is replaced, off the clock. */
final class StatefulRig implements Rig {
    private final SecureRandom random = new SecureRandom();
    private final byte[] message = new byte[MESSAGE_BYTES];
    private final StatefulScheme scheme;
    private @Nullable AsymmetricCipherKeyPair pair;
    private int left;

    StatefulRig(StatefulScheme scheme) {
        this.scheme = scheme;
    }

    @Override
    public Work prepare(Operation operation) {
        return switch (operation) {
            case GENERATE -> Work.of(this::generate);
            case SIGN -> signing();
            case VERIFY -> verifying(usablePair());
            case REQUEST, ISSUE, VALIDATE, ENCAPSULATE, DECAPSULATE ->
                throw new IllegalArgumentException(scheme.name() + " only signs and verifies");
        };
    }

    @Override
    public Size size() {
        try {
            int publicKey = ((Encodable) usablePair().getPublic()).getEncoded().length;
            return new Size(scheme.name(), Kind.STATEFUL, null, publicKey, sign().length, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private AsymmetricCipherKeyPair usablePair() {
        return pair == null || left == 0 ? generate() : pair;
    }

    private AsymmetricCipherKeyPair generate() {
        pair = scheme.generator().apply(random);
        left = StatefulScheme.SIGNATURES;
        return pair;
    }

    private Work signing() {
        usablePair();
        return new Work(this::sign, this::usablePair);
    }

    private byte[] sign() {
        Signer signer = scheme.signers().get();
        signer.init(true, usablePair().getPrivate());
        signer.update(message, 0, message.length);
        left--;
        try {
            return signer.generateSignature();
        } catch (CryptoException e) {
            throw new IllegalStateException(scheme.name() + " cannot sign: " + e.getMessage(), e);
        }
    }

    private Work verifying(AsymmetricCipherKeyPair keys) {
        byte[] signature = sign();
        return Work.of(() -> {
            Signer verifier = scheme.signers().get();
            verifier.init(false, keys.getPublic());
            verifier.update(message, 0, message.length);
            if (!verifier.verifySignature(signature)) {
                throw new IllegalStateException(scheme.name() + " made a signature that does not verify");
            }
            return verifier;
        });
    }
}
