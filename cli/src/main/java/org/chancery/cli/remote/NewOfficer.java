package org.chancery.cli.remote;

import java.io.Console;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.stream.Stream;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.terminal.Secrets;
import org.chancery.client.Authenticator;
import org.chancery.client.Installation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a new officer chooses a password and gets a second factor. */
final class NewOfficer {
    @Option(
            names = "--save-second-factors",
            paramLabel = "DIR",
            description = "Write each second factor to DIR/NAME.second-factor, instead of showing it to its officer.")
    private @Nullable Path folder;

    boolean savesToFiles() {
        return folder != null;
    }

    /** From {@code NAME}, or {@code NAME=FILE} where a file holds the password. */
    Installation.Officer enrol(String option) {
        String[] parts = option.split("=", 2);
        String name = parts[0];
        String password = parts.length == 2
                ? Secrets.read(Path.of(parts[1]))
                : Secrets.askTwice("A new password for " + name, name + "=FILE");
        Authenticator secondFactor = folder == null ? Progress.aside(() -> shown(name)) : saved(folder, name);
        return new Installation.Officer(name, password, secondFactor.secret());
    }

    /** Saved before it is sent, so that it cannot be lost. A second try uses the same one, and never overwrites it. */
    private static Authenticator saved(Path folder, String name) {
        Path file = folder.resolve(name.replace('/', '_') + ".second-factor");
        if (!Files.exists(file)) {
            Secrets.write(file, Authenticator.generate().secret());
        }
        return new Authenticator(Secrets.read(file).strip());
    }

    private static Authenticator shown(String name) {
        Console console = Secrets.terminal("--save-second-factors DIR");
        Authenticator authenticator = Authenticator.generate();
        console.printf("For %s alone: add this to your authenticator app.%n  %s%n", name, authenticator.uri(name));
        while (true) {
            String code = console.readLine("The code that it shows: ");
            if (code == null) {
                throw new IllegalArgumentException("Nothing was typed");
            }
            if (Stream.of(-30, 0, 30)
                    .anyMatch(seconds -> authenticator
                            .code(Instant.now().plusSeconds(seconds))
                            .equals(code.replace(" ", "")))) {
                // Clears the screen and its history before the next officer steps up.
                console.printf("\033[H\033[2J\033[3J");
                return authenticator;
            }
            console.printf("That is not its code. Check the app's entry and both clocks.%n");
        }
    }
}
