package org.chancery.service.vault;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.chancery.icao.internal.plan.Meter;
import org.chancery.keys.Activation;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.KeyId;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultException;
import org.chancery.keys.VaultFile;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Row;
import org.chancery.service.database.Transactions;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The installation's vaults. One that opens by itself is opened once; any other only for the length of a ceremony. */
@Component
public final class Vaults implements AutoCloseable {
    // Only the thread of the ceremony can reach what its PIN opened.
    private static final ScopedValue<Map<Registered, Vault>> ACTIVATED = ScopedValue.newInstance();

    private final JdbcClient sql;
    private final VaultFolder folder;
    private final Map<Registered, Vault> opened = new ConcurrentHashMap<>();

    Vaults(JdbcClient sql, VaultFolder folder) {
        this.sql = sql;
        this.folder = folder;
    }

    public record Registered(String name, VaultFile.Kind kind) {}

    /** What a look at a vault shows. */
    public enum Health {
        ANSWERING,
        /** It opens only for a ceremony. */
        CLOSED,
        /** It holds no live key, or the service was started without it. */
        UNOPENED,
        AWAY
    }

    public List<String> names() {
        return all().stream().map(Registered::name).toList();
    }

    public List<Registered> all() {
        return sql.sql("select name, kind from vaults order by position")
                .query(Row.as(Vaults::registered))
                .list();
    }

    public void register(Registered vault) {
        sql.sql("insert into vaults (name, kind) values (?, ?)")
                .params(vault.name(), vault.kind().toString())
                .update();
    }

    /** Those that hold a live key. */
    public List<Registered> inUse() {
        return sql.sql("select distinct vault as name, vault_kind as kind from vault_keys where state = 'live'")
                .query(Row.as(Vaults::registered))
                .list();
    }

    /** Opens those that hold a live key, so that a wrong PIN or a missing module stops the start and not the line. */
    public void openAllBut(Set<String> absent) {
        for (Registered vault : inUse()) {
            try {
                if (!absent.contains(vault.name()) && !needsPerson(vault)) {
                    open(vault);
                }
            } catch (VaultException e) {
                throw new VaultException(
                        e.getMessage() + " (--without-vault " + vault.name() + " starts without it)", e);
            }
        }
    }

    /** The vault that a request's {@code vault} field names. */
    public Registered named(String name) {
        return named(all(), name, "vault");
    }

    /** Unknown, and so empty, for a vault that is closed or away. */
    public List<Algorithm> algorithms(Registered vault) {
        return reachable(vault)
                ? Algorithms.all().stream().filter(open(vault)::supports).toList()
                : List.of();
    }

    /** The named vaults, or else all that are open to the service, for a {@link Meter} to make fleeting keys in. */
    public List<Meter.Source> forRehearsal(@Nullable List<String> names) {
        List<Registered> all = all();
        List<Registered> chosen = names == null
                ? all.stream().filter(this::reachable).toList()
                : names.stream()
                        .distinct()
                        .map(name -> named(all, name, "vaults"))
                        .toList();
        for (Registered vault : chosen) {
            if (needsPerson(vault)) {
                throw Problem.invalid("vaults", "the vault " + vault.name() + " opens only for a ceremony");
            }
        }
        return chosen.stream()
                .map(vault -> new Meter.Source(vault.name(), vault.kind(), open(vault)))
                .toList();
    }

    /** Whether it opens only with an entered PIN or a PIN pad. */
    public boolean needsPerson(Registered vault) {
        return !opened.containsKey(vault) && folder.read(vault).activation() != Activation.AUTOMATIC;
    }

    /** Whether any vault that holds a part of the key does. */
    public boolean needsPerson(StoredKey key) {
        return key.vaults().stream().anyMatch(this::needsPerson);
    }

    /** Whether an officer must type its PIN, which a PIN pad takes by itself. */
    public boolean takesPin(Registered vault) {
        return needsPerson(vault) && folder.read(vault).activation() == Activation.PIN;
    }

    /** Never opens the vault: a page that renews itself must not offer a wrong PIN again and again. */
    public Health health(Registered vault) {
        Transactions.requireNone();
        try {
            Vault open = opened.get(vault);
            if (open == null) {
                return needsPerson(vault) ? Health.CLOSED : Health.UNOPENED;
            }
            open.findSealingKey(KeyId.random());
            return Health.ANSWERING;
        } catch (VaultException e) {
            return Health.AWAY;
        }
    }

    /** As {@link #health}, but opens a vault that another replica began to use, and throws with the cause of a failure. */
    public Health probe(Registered vault) {
        if (needsPerson(vault)) {
            return Health.CLOSED;
        }
        open(vault).findSealingKey(KeyId.random());
        return Health.ANSWERING;
    }

    /** A vault as its file describes it, before it is registered. */
    public Registered unregistered(String name) {
        return new Registered(name, folder.read(name).kind());
    }

    /** Tries a vault that is not registered yet, by its file as it is now. */
    public Registered tryOut(String name, String field) {
        try {
            Registered vault = unregistered(name);
            Optional.ofNullable(opened.remove(vault)).ifPresent(Vault::close);
            if (!needsPerson(vault)) {
                open(vault);
            }
            return vault;
        } catch (VaultException e) {
            throw Problem.invalid(field, String.valueOf(e.getMessage()));
        }
    }

    /** Opens those of the vaults that need a person, does the work, and closes them again. */
    public <T> T activating(List<Registered> needed, Pins pins, Supplier<T> work) {
        var active = new HashMap<Registered, Vault>();
        try {
            needed.stream()
                    .distinct()
                    .filter(this::needsPerson)
                    .forEach(vault -> active.put(vault, folder.activate(vault, pins)));
            return ScopedValue.where(ACTIVATED, active).call(work::get);
        } finally {
            active.values().forEach(Vault::close);
        }
    }

    boolean activated(Registered vault) {
        return ACTIVATED.orElse(Map.of()).containsKey(vault);
    }

    boolean reachable(Registered vault) {
        try {
            open(vault);
            return true;
        } catch (VaultException e) {
            return false;
        }
    }

    Vault open(Registered vault) {
        Transactions.requireNone();
        Vault active = ACTIVATED.orElse(Map.of()).get(vault);
        return active != null ? active : opened.computeIfAbsent(vault, folder::open);
    }

    @Override
    public void close() {
        opened.values().forEach(Vault::close);
    }

    static Registered named(List<Registered> among, String name, String field) {
        String names = among.stream().map(Registered::name).collect(Collectors.joining(", "));
        return among.stream()
                .filter(vault -> vault.name().equals(name))
                .findFirst()
                .orElseThrow(() -> Problem.invalid(field, "there is no vault named " + name + "; there are: " + names));
    }

    private static Registered registered(Row row) {
        return new Registered(row.text("name"), row.word("kind", VaultFile.Kind.class));
    }
}
