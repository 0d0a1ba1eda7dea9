package org.chancery.keys.internal.token;

import java.util.concurrent.atomic.AtomicBoolean;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.Algorithm;
import org.chancery.keys.SigningKey;
import org.chancery.keys.VaultException;

final class TokenSigningKey implements SigningKey {
    private final TokenObject key;
    private final Algorithm algorithm;
    private final SubjectPublicKeyInfo publicKey;
    private final Recipe recipe;
    private final Recipe.Method method;
    private final int room;

    TokenSigningKey(TokenObject key, Algorithm algorithm, SubjectPublicKeyInfo publicKey, Recipe.Method method) {
        this.key = key;
        this.algorithm = algorithm;
        this.publicKey = publicKey;
        this.recipe = Recipe.of(algorithm).orElseThrow();
        this.method = method;
        this.room = algorithm.signatureLength();
    }

    @Override
    public Algorithm algorithm() {
        return algorithm;
    }

    @Override
    public SubjectPublicKeyInfo publicKey() {
        return publicKey;
    }

    @Override
    public byte[] sign(byte[] message) {
        byte[] input = method.input().apply(message);
        AtomicBoolean sent = new AtomicBoolean();
        return recipe.encode(key.use("sign", (session, handle) -> {
            // The token may have signed before contact was lost, and a DS's count allows for one signature only.
            if (sent.get()) {
                throw new VaultException("Contact with " + key.place()
                        + " was lost while it signed. It is back, but was not asked to sign again");
            }
            return session.sign(method.mechanism(), handle, input, room, () -> sent.set(true));
        }));
    }

    @Override
    public int callsAtOnce() {
        return key.callsAtOnce();
    }
}
