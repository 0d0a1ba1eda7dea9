package org.chancery.service.vault;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.chancery.keys.Algorithm;
import org.chancery.keys.KeyId;
import org.chancery.keys.SealingKey;
import org.chancery.keys.SigningKey;
import org.chancery.keys.VaultException;
import org.chancery.service.audit.Actor;
import org.chancery.service.database.Row;
import org.chancery.service.database.Transactions;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Makes keys, and lends each only to the operation that it was made for. Nothing here runs inside a transaction. */
@Component
public final class Keys {
    private final JdbcClient sql;
    private final Vaults vaults;
    private final KeyRegister register;
    private final Map<KeyReference, SigningKey> found = new ConcurrentHashMap<>();

    Keys(JdbcClient sql, Vaults vaults, KeyRegister register) {
        this.sql = sql;
        this.vaults = vaults;
        this.register = register;
    }

    public NewKey<SigningKey> generate(
            Vaults.Registered vault, KeyPurpose purpose, Algorithm algorithm, String label, Actor actor) {
        KeyId id = register.intend(vault, purpose, algorithm.name(), actor);
        return make(id, () -> vaults.open(vault).generate(id, label, algorithm));
    }

    public NewKey<SealingKey> generatePersonalDataKey(Vaults.Registered vault, String label, Actor actor) {
        KeyId id = register.intend(vault, KeyPurpose.PERSONAL_DATA, "AES-256", actor);
        return make(id, () -> vaults.open(vault).generateSealingKey(id, label));
    }

    public SigningKey signingKey(KeyReference key, KeyPurpose purpose) {
        Transactions.requireNone();
        if (key.purpose() != purpose) {
            throw new IllegalStateException("The key " + key.id() + " serves " + key.purpose() + ", not " + purpose);
        }
        return found.computeIfAbsent(
                key,
                _ -> vaults.open(key.vault())
                        .find(key.id(), key.algorithm())
                        .orElseThrow(() -> missing(key.id(), key.vault())));
    }

    /** After a failure: the key is looked up in its vault again before it is next lent. */
    public void forget(KeyReference key) {
        found.remove(key);
    }

    /** The key that seals the batches' own keys. */
    public SealingKey personalDataKey() {
        record Place(KeyId id, Vaults.Registered vault) {}
        Place place = sql.sql(
                        "select id, vault, vault_kind from vault_keys where purpose = 'personal-data' and state = 'live'")
                .query(Row.as(row -> new Place(new KeyId(row.text("id")), KeyRegister.vault(row))))
                .single();
        return vaults.open(place.vault())
                .findSealingKey(place.id())
                .orElseThrow(() -> missing(place.id(), place.vault()));
    }

    private <K> NewKey<K> make(KeyId id, Supplier<K> maker) {
        try {
            return new NewKey<>(register, id, maker.get());
        } catch (RuntimeException e) {
            register.discardUnlessKept(id);
            throw e;
        }
    }

    private static VaultException missing(KeyId id, Vaults.Registered vault) {
        return new VaultException(
                "The vault " + vault.name() + " does not hold the key " + id + ". Is it the right token?");
    }
}
