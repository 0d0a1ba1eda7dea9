package org.chancery.keys;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.chancery.keys.internal.files.PrivateFiles;
import org.chancery.keys.internal.files.Secret;
import org.chancery.keys.internal.files.Settings;
import org.chancery.keys.internal.software.SoftwareVault;
import org.chancery.keys.internal.token.TokenSettings;
import org.chancery.keys.internal.token.TokenVault;

/**
 * A file {@code NAME.vault} that says where a vault is and where its PIN or passphrase is kept. Every method throws
 * {@link VaultException} with a message that says what to mend.
 */
public final class VaultFile {
    private static final String SUFFIX = ".vault";

    private final String name;
    private final Kind kind;
    private final Activation activation;
    private final Optional<Secret> stored;
    private final Function<Optional<Secret>, Vault> opener;

    public enum Kind {
        PKCS11,
        SOFTWARE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private VaultFile(
            String name,
            Kind kind,
            Activation activation,
            Optional<Secret> stored,
            Function<Optional<Secret>, Vault> opener) {
        this.name = name;
        this.kind = kind;
        this.activation = activation;
        this.stored = stored;
        this.opener = opener;
    }

    /** Checks the file's settings, without touching the vault or its secret. */
    public static VaultFile read(Path file) {
        String name = nameOf(file);
        Settings settings = Settings.read(file);
        return switch (settings.text("type").toLowerCase(Locale.ROOT)) {
            case "pkcs11" -> token(name, settings);
            case "software" -> software(name, settings);
            default -> throw settings.fault("type", "must be pkcs11 or software");
        };
    }

    /**
     * Makes a new software vault: this file, and beside it the folder {@code NAME.keys} and a generated
     * {@code NAME.passphrase}. Overwrites nothing.
     */
    public static VaultFile createSoftware(Path file) {
        String name = nameOf(file);
        Path folder = file.resolveSibling(name + ".keys");
        Path passphrase = file.resolveSibling(name + ".passphrase");
        for (Path part : List.of(file, folder, passphrase)) {
            if (Files.exists(part)) {
                throw new VaultException("Cannot make a new vault: " + part + " already exists");
            }
        }
        String settings = "type = software\nfolder = ./%s\npassphrase-file = ./%s\n"
                .formatted(folder.getFileName(), passphrase.getFileName());
        try {
            PrivateFiles.createFolder(folder);
            PrivateFiles.create(passphrase, Secret.generate());
            PrivateFiles.create(file, settings.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw PrivateFiles.failure("make the vault", file, e);
        }
        VaultFile created = read(file);
        created.open().close();
        return created;
    }

    /** The files and folders that a vault file names, for a backup. */
    public static List<Path> pathsIn(Path file) {
        return Settings.read(file).paths();
    }

    /** The file's name without {@code .vault}. */
    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    public Activation activation() {
        return activation;
    }

    /** The file that holds its PIN or passphrase, if one does. */
    public Optional<Path> secretFile() {
        return stored.flatMap(
                secret -> secret instanceof Secret.InFile(Path file) ? Optional.of(file) : Optional.empty());
    }

    /** Whether the file names an empty folder, which opening would turn into a new software vault. */
    public static boolean isBlank(Path file) {
        Settings settings = Settings.read(file);
        return settings.has("folder") && SoftwareVault.isBlank(settings.path("folder"));
    }

    /**
     * Unlocks the vault with its stored secret, or waits for an officer at its PIN pad. A stored PIN that a token has
     * refused is never offered to it again, even after a restart.
     */
    public Vault open() {
        if (activation == Activation.PIN) {
            throw new VaultException("The vault '" + name + "' is closed until an officer enters its PIN");
        }
        return opener.apply(stored);
    }

    /**
     * Unlocks a vault whose activation is {@link Activation#PIN}. A wrong PIN costs one of the token's tries. While it is
     * open, no other vault of this process can use the token, so that closing it always logs out.
     */
    public Vault open(String enteredPin) {
        if (activation != Activation.PIN) {
            throw new VaultException("The vault '" + name + "' takes no entered PIN: its activation is " + activation);
        }
        Secret entered = new Secret.Entered(enteredPin);
        try {
            return opener.apply(Optional.of(entered));
        } catch (RuntimeException e) {
            entered.forget();
            throw e;
        }
    }

    private static String nameOf(Path file) {
        String fileName = String.valueOf(file.getFileName());
        if (!fileName.endsWith(SUFFIX) || fileName.equals(SUFFIX)) {
            throw new VaultException("A vault file is named NAME" + SUFFIX + ", unlike " + file);
        }
        return fileName.substring(0, fileName.length() - SUFFIX.length());
    }

    private static VaultFile software(String name, Settings settings) {
        settings.allowOnly("type", "folder", "activation", "passphrase-file", "passphrase-env");
        if (settings.activation() == Activation.PIN_PAD) {
            throw settings.fault("activation", "must be automatic or pin: a software vault has no PIN pad");
        }
        Path folder = settings.path("folder");
        return new VaultFile(
                name,
                Kind.SOFTWARE,
                settings.activation(),
                settings.secret("passphrase"),
                passphrase -> SoftwareVault.open(folder, passphrase.orElseThrow()));
    }

    private static VaultFile token(String name, Settings settings) {
        TokenSettings token = TokenSettings.of(name, settings);
        return new VaultFile(
                name, Kind.PKCS11, token.activation(), token.pin(), pin -> new TokenVault(token.with(pin)));
    }
}
