package org.chancery.service.vault;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.chancery.keys.Activation;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultException;
import org.chancery.keys.VaultFile;
import org.chancery.service.api.Name;
import org.chancery.service.api.Problem;

/** Where this machine keeps the {@code NAME.vault} files. They name native code, so they never come through the API. */
public record VaultFolder(Path path) {
    public Path file(String vault) {
        return path.resolve(vault + ".vault");
    }

    /** Of the vault files that are there now. */
    public List<String> names() {
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(path)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".vault"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')))
                    .filter(name -> name.matches(Name.FORM))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    VaultFile read(String name) {
        Path file = file(name);
        if (!Files.exists(file)) {
            throw new VaultException("The vault " + name + " needs the file " + file + " on the service's machine");
        }
        return VaultFile.read(file);
    }

    /** Refuses a file that has changed its kind since the vault was registered. */
    VaultFile read(Vaults.Registered vault) {
        VaultFile file = read(vault.name());
        if (file.kind() != vault.kind()) {
            throw new VaultException("The vault " + vault.name() + " was set up as " + vault.kind()
                    + ", but its file now says " + file.kind());
        }
        return file;
    }

    /** Opens a vault that needs no person. */
    Vault open(Vaults.Registered vault) {
        VaultFile file = read(vault);
        if (file.activation() != Activation.AUTOMATIC) {
            throw new VaultException("The vault " + vault.name() + " is closed. It opens only for a ceremony.");
        }
        return file.open();
    }

    /** Opens a vault with its PIN, or through its PIN pad. */
    Vault activate(Vaults.Registered vault, Pins pins) {
        VaultFile file = read(vault);
        if (file.activation() == Activation.PIN_PAD) {
            return file.open();
        }
        String pin = pins.byVault().get(vault.name());
        if (pin == null) {
            throw Problem.invalid(
                    "pins", "this needs the PIN of the vault " + vault.name() + " (--pin " + vault.name() + ")");
        }
        try {
            return file.open(pin);
        } catch (VaultException e) {
            // Not a 503, which would invite the caller's software to offer the PIN again.
            throw Problem.invalid("pins", String.valueOf(e.getMessage()));
        }
    }
}
