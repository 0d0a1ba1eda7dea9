package org.chancery.cli.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Consumer;
import org.chancery.bench.algorithms.Timing;
import org.chancery.cli.demo.TestTokens;
import org.chancery.cli.terminal.Secrets;
import org.chancery.cli.terminal.Workspace;
import org.chancery.keys.Activation;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultFile;
import org.jspecify.annotations.Nullable;

/** The tokens that the algorithms are timed on: those that were named, or else a new pair of test tokens. */
final class MeasuredTokens implements AutoCloseable {
    private final SequencedMap<String, VaultFile> named = new LinkedHashMap<>();
    private final Map<String, Path> pinFiles = new HashMap<>();
    private final SequencedMap<String, Vault> open = new LinkedHashMap<>();
    private @Nullable Workspace workspace;

    /** Checks the options, and touches no token. */
    MeasuredTokens(List<Path> vaultFiles, List<String> pinOptions) {
        vaultFiles.forEach(this::add);
        for (String option : pinOptions) {
            String[] parts = option.split("=", 2);
            VaultFile vault = named.get(parts[0]);
            // The option is not repeated, since it may be the PIN itself.
            if (parts.length < 2 || vault == null || vault.activation() != Activation.PIN) {
                throw new IllegalArgumentException("--pin takes VAULT=FILE, for a --vault whose activation is pin");
            }
            pinFiles.put(parts[0], Path.of(parts[1]));
        }
    }

    void open(Consumer<String> progress) throws IOException, InterruptedException {
        if (named.isEmpty()) {
            provision(progress);
        }
        named.forEach((name, file) -> {
            if (file.activation() == Activation.PIN_PAD) {
                progress.accept("Enter the PIN of " + name + " at its PIN pad");
            }
            open.put(name, file.activation() == Activation.PIN ? file.open(pin(name)) : file.open());
        });
    }

    SequencedMap<String, Vault> byName() {
        return open;
    }

    @Override
    public void close() throws IOException {
        open.values().forEach(Vault::close);
        if (workspace != null) {
            workspace.close();
        }
    }

    private void add(Path path) {
        VaultFile file = VaultFile.read(path);
        if (file.kind() == VaultFile.Kind.SOFTWARE) {
            throw new IllegalArgumentException(
                    path + " is a software vault. Software is always measured, so name only tokens");
        }
        if (file.name().equals(Timing.SOFTWARE) || named.putIfAbsent(file.name(), file) != null) {
            throw new IllegalArgumentException(path + ": the tables already have a place called '" + file.name() + "'");
        }
    }

    private void provision(Consumer<String> progress) throws IOException, InterruptedException {
        workspace = Workspace.fresh("bench");
        Path folder = workspace.folder().toAbsolutePath();
        TestTokens.provision(folder, progress).ifPresent(reason -> {
            throw new IllegalStateException(reason + "\nName a token with --vault, or do without by --software");
        });
        named.put("Kryoptic", VaultFile.read(folder.resolve("post-quantum.vault")));
        named.put("SoftHSMv2", VaultFile.read(folder.resolve("classical.vault")));
    }

    private String pin(String vault) {
        Path file = pinFiles.get(vault);
        return (file == null ? Secrets.ask("The PIN of " + vault, "--pin VAULT=FILE") : Secrets.read(file)).strip();
    }
}
