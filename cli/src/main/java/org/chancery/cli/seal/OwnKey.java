package org.chancery.cli.seal;

import java.io.IOException;
import java.nio.file.Path;
import org.chancery.cli.terminal.Secrets;
import org.chancery.seal.SealKey;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that give the user's own secret key. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class OwnKey {
    @Option(names = "--key", required = true, paramLabel = "FILE", description = "Your secret OpenPGP key.")
    private Path file;

    @Option(names = "--passphrase-file", paramLabel = "FILE", description = "Holds its passphrase (default: ask).")
    private @Nullable Path passphraseFile;

    public SealKey unlock() throws IOException {
        return KeyFiles.read(file, bytes -> SealKey.read(bytes, this::passphrase));
    }

    private String passphrase() {
        return passphraseFile == null
                ? Secrets.ask("The passphrase of " + file, "--passphrase-file")
                : Secrets.read(passphraseFile);
    }
}
