package org.chancery.service.vault;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultException;
import org.chancery.keys.VaultFile;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Row;
import org.chancery.service.database.Transactions;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The vaults that this installation was set up with, each opened once. */
@Component
public final class Vaults implements AutoCloseable {
    private final JdbcClient sql;
    private final VaultFolder folder;
    private final Map<String, Vault> opened = new ConcurrentHashMap<>();

    Vaults(JdbcClient sql, VaultFolder folder) {
        this.sql = sql;
        this.folder = folder;
    }

    public record Registered(String name, VaultFile.Kind kind) {}

    public List<Registered> all() {
        return sql.sql("select name, kind from vaults order by position")
                .query(Row.as(row -> new Registered(row.text("name"), row.word("kind", VaultFile.Kind.class))))
                .list();
    }

    public void register(Registered vault) {
        sql.sql("insert into vaults (name, kind) values (?, ?)")
                .params(vault.name(), vault.kind().toString())
                .update();
    }

    /** Opens them all, so that a wrong PIN or a missing module stops the start and not the line. */
    public void openAll() {
        all().forEach(this::open);
    }

    /** The vault that a request's {@code vault} field names, if it can sign with the algorithm. */
    public Registered choose(List<Registered> among, String name, Algorithm algorithm) {
        Registered vault = among.stream()
                .filter(candidate -> candidate.name().equals(name))
                .findFirst()
                .orElseThrow(() ->
                        Problem.invalid("vault", "there is no vault named " + name + "; there are: " + names(among)));
        if (!open(vault).supports(algorithm)) {
            throw Problem.invalid("vault", "the vault " + name + " cannot sign with " + algorithm);
        }
        return vault;
    }

    public Registered choose(String name, Algorithm algorithm) {
        return choose(all(), name, algorithm);
    }

    public List<Algorithm> algorithms(Registered vault) {
        return Algorithms.all().stream().filter(open(vault)::supports).toList();
    }

    /** Tries a vault that is not registered yet, by its file as it is now. */
    public Registered tryOut(String name) {
        var vault = new Registered(name, read(name).kind());
        Vault earlier = opened.remove(name);
        if (earlier != null) {
            earlier.close();
        }
        open(vault);
        return vault;
    }

    Vault open(Registered vault) {
        Transactions.requireNone();
        return opened.computeIfAbsent(vault.name(), name -> {
            VaultFile file = read(name);
            if (file.kind() != vault.kind()) {
                throw new VaultException("The vault " + name + " was set up as " + vault.kind()
                        + ", but its file now says " + file.kind());
            }
            return file.open();
        });
    }

    @Override
    public void close() {
        opened.values().forEach(Vault::close);
    }

    private VaultFile read(String name) {
        Path file = folder.file(name);
        if (!Files.exists(file)) {
            throw new VaultException("The vault " + name + " needs the file " + file + " on the service's machine");
        }
        return VaultFile.read(file);
    }

    private static String names(List<Registered> vaults) {
        return vaults.stream().map(Registered::name).collect(Collectors.joining(", "));
    }
}
