package org.chancery.cli.remote;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.chancery.cli.terminal.Secrets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a secret that is shown only once goes. */
final class SecretDestination {
    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Write the secret to this file, readable only by you, instead of printing it.")
    private @Nullable Path file;

    /** Asked first, so that a secret is not made and then lost. */
    void check() {
        if (file != null
                && (Files.isDirectory(file)
                        || !Files.isWritable(file.toAbsolutePath().resolveSibling(".")))) {
            throw new IllegalArgumentException(file + ": cannot be written");
        }
    }

    void deliver(Remote remote, Object answer, @Nullable String secret, String explanation) {
        if (secret == null) {
            throw new IllegalStateException("This was made by an earlier request, and its secret is not shown twice");
        }
        if (file == null) {
            remote.made(answer, secret, explanation);
        } else {
            Secrets.write(file, secret);
            remote.done(Map.of("saved", file.toString()), explanation + " The secret is in " + file + ".");
        }
    }
}
