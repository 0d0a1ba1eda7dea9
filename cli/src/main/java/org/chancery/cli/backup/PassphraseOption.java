package org.chancery.cli.backup;

import java.nio.file.Path;
import java.util.Optional;
import org.chancery.cli.terminal.Secrets;
import org.chancery.seal.Passphrase;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A backup's passphrase: from a file, the environment or the terminal, and never from the command line. */
final class PassphraseOption {
    private static final int SHORTEST = 12;
    private static final String PROMPT = "The backup's passphrase";
    private static final String INSTEAD = "--passphrase-file or CHANCERY_BACKUP_PASSPHRASE";

    @Option(
            names = "--passphrase-file",
            paramLabel = "FILE",
            description =
                    "Holds the backup's passphrase (default: CHANCERY_BACKUP_PASSPHRASE_FILE, CHANCERY_BACKUP_PASSPHRASE, or ask).")
    private @Nullable Path file;

    Passphrase toOpen() {
        return new Passphrase(given().orElseGet(() -> Secrets.ask(PROMPT, INSTEAD)));
    }

    Passphrase toEncrypt() {
        String text = given().orElseGet(() -> Secrets.askTwice(PROMPT, INSTEAD));
        if (text.length() < SHORTEST) {
            throw new IllegalArgumentException(
                    "A backup holds keys, so its passphrase needs at least " + SHORTEST + " characters");
        }
        return new Passphrase(text);
    }

    private Optional<String> given() {
        return Optional.ofNullable(file)
                .or(() -> variable("CHANCERY_BACKUP_PASSPHRASE_FILE").map(Path::of))
                .map(Secrets::read)
                .or(() -> variable("CHANCERY_BACKUP_PASSPHRASE"));
    }

    static Optional<String> variable(String name) {
        return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isEmpty());
    }
}
