package org.chancery.service.vault;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.keys.KeyId;
import org.chancery.keys.VaultException;
import org.chancery.keys.verification.VerifyingKey;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Chore;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Row;
import org.chancery.service.database.Transactions;
import org.chancery.service.highwater.HighWater;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Which keys exist. The intent to make or destroy one is committed before the vault is asked, so after any crash the
 * register knows each object that it may have left, and touches no other.
 */
@Component
public final class KeyRegister {
    private static final Logger LOG = LoggerFactory.getLogger(KeyRegister.class);
    private static final String SELECT = "select " + StoredKey.COLUMNS + " from vault_keys k ";

    private final JdbcClient sql;
    private final Transactions transactions;
    private final Vaults vaults;
    private final Audit audit;
    private final HighWater highWater;

    KeyRegister(JdbcClient sql, Transactions transactions, Vaults vaults, Audit audit, HighWater highWater) {
        this.sql = sql;
        this.transactions = transactions;
        this.vaults = vaults;
        this.audit = audit;
        this.highWater = highWater;
    }

    /** Catches what a replica that never came back left behind. */
    @Bean
    Chore reconcileKeys() {
        return new Chore("reconcile-keys", Duration.ofMinutes(10), () -> reconcile(Duration.ofHours(1)));
    }

    /**
     * Destroys the condemned keys, and those whose making was begun at least this long ago and never finished. If another
     * replica is still making one, its act then fails whole, and can be tried again. A closed vault waits until it is
     * next activated.
     */
    public void reconcile(Duration age) {
        reconcile(age, vaults::reachable);
    }

    /** The only time that a closed vault can be cleared of what a crash left in it. */
    public void reconcileActivated() {
        reconcile(Duration.ZERO, vaults::activated);
    }

    private void reconcile(Duration age, Predicate<Vaults.Registered> open) {
        // What a restored database takes for unfinished may have become a CSCA's key.
        if (highWater.look() != HighWater.State.CLEAR) {
            return;
        }
        select(
                        "where state = 'destroying' or (state = 'intended' and intended_at <= now() - ? * interval '1 second')",
                        age.toSeconds())
                .stream()
                .filter(key -> open.test(key.vault()))
                .forEach(key -> destroyUnlessKept(key.id(), "id = ?"));
    }

    public Page<StoredKey> page(Paging paging) {
        return paging.page(select("where id > ? order by id limit ?", paging.afterId(), paging.fetch()), StoredKey::id);
    }

    /** A key that a request's {@code keys} field names. */
    public StoredKey named(UUID id) {
        return select("where id = ?", id).stream()
                .findFirst()
                .orElseThrow(() -> Problem.invalid("keys", "there is no key " + id));
    }

    /** For a purpose that has exactly one key. */
    StoredKey only(KeyPurpose purpose) {
        return select("where purpose = ? and state = 'live'", purpose.toString())
                .getFirst();
    }

    public List<StoredKey> retired() {
        return select("where state = 'retired' and half_of is null order by id");
    }

    /** Whether this key is, or ever was, a half of one of the installation's composites. */
    boolean isHalf(SubjectPublicKeyInfo publicKey) {
        var wanted = VerifyingKey.of(publicKey);
        return select("where half_of is not null and witness <> ''").stream()
                .flatMap(key -> key.algorithm().split(key.publicKey()).stream())
                .anyMatch(half -> VerifyingKey.of(half).equals(wanted));
    }

    /** Takes in a key that another system made. */
    public UUID adopt(FoundKey key, KeyPurpose purpose, SubjectPublicKeyInfo publicKey) {
        UUID id = Ids.next();
        int stored = sql.sql("""
                insert into vault_keys (id, vault, vault_kind, handle, label, purpose, algorithm, witness, state)
                values (?, ?, ?, ?, ?, ?, ?, ?, 'live') on conflict do nothing
                """)
                .params(id, key.vault().name(), key.vault().kind().toString(), key.handle(), key.label())
                .params(purpose.toString(), key.algorithm(), Keys.encoded(publicKey))
                .update();
        if (stored == 0) {
            throw Problem.conflict("The installation uses that key already.");
        }
        return id;
    }

    /** From now on the key is lent to nobody, and waits for its destruction. */
    public void retire(StoredKey key, String reason, Actor actor) {
        transactions.run(() -> {
            if (move(key.id(), StoredKey.State.LIVE, StoredKey.State.RETIRED) > 0) {
                audit.record(actor, "key.retired", key.id(), Map.of("label", key.label(), "reason", reason));
            }
        });
    }

    /** After a restore: the keys that were being made are struck off, so that nothing ever touches them. */
    public void disownUnfinished(Actor actor) {
        sql.sql("delete from vault_keys k where state = 'intended' returning id, vault, handle")
                .query(Row.as(row ->
                        Map.entry(row.id("id"), Map.of("vault", row.text("vault"), "ckaId", row.text("handle")))))
                .list()
                .forEach(key -> audit.record(actor, "key.disowned", key.getKey(), key.getValue()));
    }

    public void condemn(UUID id) {
        if (move(id, StoredKey.State.RETIRED, StoredKey.State.DESTROYING) == 0) {
            throw Problem.conflict("Another ceremony destroyed the key " + id + " meanwhile.");
        }
    }

    public void rebind(UUID id, Vaults.Registered vault, KeyId handle) {
        sql.sql("update vault_keys set vault = ?, vault_kind = ?, handle = ? where id = ?")
                .params(vault.name(), vault.kind().toString(), handle.hex(), id)
                .update();
    }

    /** Never fails: what cannot be destroyed now stays marked, for {@link #reconcile}. One half does not wait for the other. */
    public void destroyUnlessKept(UUID id) {
        destroyUnlessKept(id, "? in (id, half_of)");
    }

    private void destroyUnlessKept(UUID id, String entries) {
        // Even one marked destroyed: another replica may have looked before the vault had made it.
        orLater(
                id,
                () -> sql.sql("update vault_keys k set state = 'destroying' where " + entries
                                + " and state not in ('live', 'retired') returning " + StoredKey.COLUMNS)
                        .param(id)
                        .query(Row.as(StoredKey::read))
                        .list()
                        .forEach(key -> orLater(key.id(), () -> destroy(key))));
    }

    private static void orLater(UUID id, Runnable destruction) {
        try {
            destruction.run();
        } catch (VaultException | DataAccessException e) {
            LOG.warn("The key {} could not be destroyed yet: {}", id, e.getMessage());
        }
    }

    /** The places of a composite's halves are committed together. */
    UUID intend(List<Place> places, KeyPurpose purpose, String algorithm, String label, Actor actor) {
        Transactions.requireNone();
        UUID whole = Ids.next();
        transactions.run(() -> {
            for (Place place : places) {
                boolean first = place.equals(places.getFirst());
                UUID id = first ? whole : Ids.next();
                String vault = place.vault().name();
                sql.sql("""
                        insert into vault_keys (id, vault, vault_kind, handle, label, purpose, algorithm, half_of)
                        values (?, ?, ?, ?, ?, ?, ?, ?::uuid)
                        """)
                        .params(
                                id,
                                vault,
                                place.vault().kind().toString(),
                                place.handle().hex())
                        .params(label, purpose.toString(), algorithm)
                        .param(first ? null : whole)
                        .update();
                audit.record(
                        actor,
                        "key.intended",
                        id,
                        Map.of("vault", vault, "ckaId", place.handle(), "purpose", purpose, "algorithm", algorithm));
            }
        });
        return whole;
    }

    void keep(UUID id, byte[] witness) {
        int entries = sql.sql("update vault_keys set witness = ? where ? in (id, half_of)")
                .params(witness, id)
                .update();
        if (move(id, StoredKey.State.INTENDED, StoredKey.State.LIVE) != entries) {
            throw Problem.conflict("A restart gave the new key up while it was being made. Try again.");
        }
    }

    /** Returns how many entries moved: a composite has two. */
    private int move(UUID id, StoredKey.State from, StoredKey.State to) {
        Transactions.requireOne();
        return sql.sql("update vault_keys set state = ? where ? in (id, half_of) and state = ?")
                .params(to.toString(), id, from.toString())
                .update();
    }

    private void destroy(StoredKey key) {
        vaults.open(key.vault()).destroy(key.handle());
        transactions.run(() -> {
            int moved = sql.sql("update vault_keys set state = 'destroyed' where id = ? and state = 'destroying'")
                    .param(key.id())
                    .update();
            if (moved == 1) {
                audit.record(
                        Actor.SYSTEM,
                        "key.destroyed",
                        key.id(),
                        Map.of("label", key.label(), "vault", key.vault().name(), "ckaId", key.handle()));
            }
        });
    }

    private List<StoredKey> select(String condition, Object... parameters) {
        return sql.sql(SELECT + condition)
                .params(parameters)
                .query(Row.as(StoredKey::read))
                .list();
    }
}
