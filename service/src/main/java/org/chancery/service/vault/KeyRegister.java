package org.chancery.service.vault;

import com.github.kagkarlsson.scheduler.task.helper.RecurringTask;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import com.github.kagkarlsson.scheduler.task.schedule.FixedDelay;
import java.time.Duration;
import java.util.Map;
import org.chancery.keys.KeyId;
import org.chancery.keys.VaultException;
import org.chancery.keys.VaultFile;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Row;
import org.chancery.service.database.Transactions;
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

    private final JdbcClient sql;
    private final Transactions transactions;
    private final Vaults vaults;
    private final Audit audit;

    KeyRegister(JdbcClient sql, Transactions transactions, Vaults vaults, Audit audit) {
        this.sql = sql;
        this.transactions = transactions;
        this.vaults = vaults;
        this.audit = audit;
    }

    /** Catches what a replica that never came back left behind. */
    @Bean
    RecurringTask<Void> reconcileKeys() {
        return Tasks.recurring("reconcile-keys", FixedDelay.ofMinutes(10))
                .execute((_, _) -> reconcile(Duration.ofHours(1)));
    }

    /**
     * Destroys the keys whose making was begun at least this long ago and never finished. If another replica is still
     * making one, its act then fails whole, and can be tried again.
     */
    public void reconcile(Duration age) {
        sql.sql(
                        "select id from vault_keys where state in ('intended', 'destroying') and intended_at <= now() - ? * interval '1 second'")
                .param(age.toSeconds())
                .query(Row.as(row -> new KeyId(row.text("id"))))
                .list()
                .forEach(this::discardUnlessKept);
    }

    KeyId intend(Vaults.Registered vault, KeyPurpose purpose, String algorithm, Actor actor) {
        Transactions.requireNone();
        KeyId id = KeyId.random();
        transactions.run(() -> {
            sql.sql("insert into vault_keys (id, vault, vault_kind, purpose, algorithm) values (?, ?, ?, ?, ?)")
                    .params(id.hex(), vault.name(), vault.kind().toString(), purpose.toString(), algorithm)
                    .update();
            audit.record(
                    actor,
                    "key.intended",
                    id,
                    Map.of("vault", vault.name(), "purpose", purpose, "algorithm", algorithm));
        });
        return id;
    }

    void keep(KeyId id) {
        Transactions.requireOne();
        int kept = sql.sql("update vault_keys set state = 'live' where id = ? and state = 'intended'")
                .param(id.hex())
                .update();
        if (kept == 0) {
            throw Problem.conflict("A restart gave the new key up while it was being made. Try again.");
        }
    }

    /** Never fails: what cannot be destroyed now stays marked, for {@link #reconcile}. */
    void discardUnlessKept(KeyId id) {
        try {
            // Even one marked destroyed: another replica may have looked before the vault had made it.
            sql.sql(
                            "update vault_keys set state = 'destroying' where id = ? and state <> 'live' returning vault, vault_kind")
                    .param(id.hex())
                    .query(Row.as(KeyRegister::vault))
                    .optional()
                    .ifPresent(vault -> destroy(vault, id));
        } catch (VaultException | DataAccessException e) {
            LOG.warn("The unfinished key {} could not be destroyed yet: {}", id, e.getMessage());
        }
    }

    static Vaults.Registered vault(Row row) {
        return new Vaults.Registered(row.text("vault"), row.word("vault_kind", VaultFile.Kind.class));
    }

    private void destroy(Vaults.Registered vault, KeyId id) {
        vaults.open(vault).destroy(id);
        transactions.run(() -> {
            sql.sql("update vault_keys set state = 'destroyed' where id = ?")
                    .param(id.hex())
                    .update();
            audit.record(Actor.SYSTEM, "key.discarded", id, Map.of("vault", vault.name()));
        });
    }
}
