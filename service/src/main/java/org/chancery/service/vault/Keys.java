package org.chancery.service.vault;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.Algorithm;
import org.chancery.keys.KeyId;
import org.chancery.keys.SealingKey;
import org.chancery.keys.SigningKey;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultException;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.database.Transactions;
import org.springframework.stereotype.Component;

/** Makes keys, and lends each only to the operation that it was made for. Nothing here runs inside a transaction. */
@Component
public final class Keys {
    static final byte[] WITNESS = "witness".getBytes(StandardCharsets.US_ASCII);

    private final Vaults vaults;
    private final KeyRegister register;
    private final Map<Place, SigningKey> found = new ConcurrentHashMap<>();

    Keys(Vaults vaults, KeyRegister register) {
        this.vaults = vaults;
        this.register = register;
    }

    private record Place(Vaults.Registered vault, KeyId handle) {}

    /** The signing key to make. A wrappable one can go into the vendor's backup. */
    public record Order(
            Vaults.Registered vault, KeyPurpose purpose, Algorithm algorithm, String label, boolean wrappable) {}

    public NewKey<SigningKey> generate(Order order, Actor actor) {
        Vault vault = vaults.open(order.vault());
        KeyId handle = KeyId.random();
        UUID id = register.intend(
                order.vault(), handle, order.purpose(), order.algorithm().name(), order.label(), actor);
        return make(id, () -> {
            SigningKey key = order.wrappable()
                    ? vault.generateWrappable(handle, order.label(), order.algorithm())
                    : vault.generate(handle, order.label(), order.algorithm());
            return new NewKey<>(register, id, key, encoded(key.publicKey()));
        });
    }

    public NewKey<SealingKey> generatePersonalDataKey(Vaults.Registered vault, String label, Actor actor) {
        KeyId handle = KeyId.random();
        UUID id = register.intend(vault, handle, KeyPurpose.PERSONAL_DATA, "AES-256", label, actor);
        return make(id, () -> {
            SealingKey key = vaults.open(vault).generateSealingKey(handle, label);
            return new NewKey<>(register, id, key, key.seal(WITNESS, WITNESS));
        });
    }

    public SigningKey signingKey(StoredKey key, KeyPurpose purpose) {
        Transactions.requireNone();
        if (key.purpose() != purpose) {
            throw new IllegalStateException("The key " + key.id() + " serves " + key.purpose() + ", not " + purpose);
        }
        if (!key.live()) {
            throw Problem.conflict("Nothing more is signed with " + key.describe() + ": it is " + key.state() + ".");
        }
        // A key of an activated vault is worthless once the ceremony ends.
        return vaults.activated(key.vault())
                ? find(key)
                : found.computeIfAbsent(new Place(key.vault(), key.handle()), _ -> find(key));
    }

    /** After a failure: the key is looked up in its vault again before it is next lent. */
    public void forget(StoredKey key) {
        found.remove(new Place(key.vault(), key.handle()));
    }

    /** The key that seals the batches' own keys. */
    public SealingKey personalDataKey() {
        StoredKey key = register.only(KeyPurpose.PERSONAL_DATA);
        return vaults.open(key.vault()).findSealingKey(key.handle()).orElseThrow(() -> missing(key));
    }

    static byte[] encoded(SubjectPublicKeyInfo key) {
        try {
            return key.getEncoded(ASN1Encoding.DER);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private SigningKey find(StoredKey key) {
        return vaults.open(key.vault())
                .find(key.handle(), key.algorithm(), key.publicKey())
                .orElseThrow(() -> missing(key));
    }

    private <K> NewKey<K> make(UUID id, Supplier<NewKey<K>> maker) {
        try {
            return maker.get();
        } catch (RuntimeException e) {
            register.destroyUnlessKept(id);
            throw e;
        }
    }

    private static VaultException missing(StoredKey key) {
        return new VaultException("The vault does not hold " + key.describe() + ". Is it the right token?");
    }
}
