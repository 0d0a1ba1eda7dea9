package org.chancery.cli.terminal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the launcher tells the command about itself. */
public final class Home {
    private Home() {}

    /** The folder that holds {@code hsm-config}. */
    public static Path folder() {
        return Path.of(System.getProperty("chancery.home", "")).toAbsolutePath();
    }

    /** The script that runs a command, in a distribution or else in a checkout. */
    public static Path launcher() {
        Path distributed = folder().resolve("bin/chancery");
        return Files.exists(distributed) ? distributed : folder().resolve("chancery");
    }

    /** Where Chancery keeps what it makes unasked. A distribution's own folder may be read-only. */
    static Path state() {
        String given = System.getProperty("chancery.state");
        return given == null ? folder().resolve(".chancery") : Path.of(given).toAbsolutePath();
    }

    /** A command line that the user can paste into a shell. */
    public static String command(Object... arguments) {
        return Stream.concat(Stream.of(System.getProperty("chancery.command", "chancery")), Arrays.stream(arguments))
                .map(word -> quoted(word.toString()))
                .collect(Collectors.joining(" "));
    }

    private static String quoted(String word) {
        return word.matches("[\\w./=:+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
