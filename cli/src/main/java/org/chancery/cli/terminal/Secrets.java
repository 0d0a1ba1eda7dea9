package org.chancery.cli.terminal;

import java.io.Console;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.Optional;
import org.chancery.cli.progress.Progress;

/** Passwords and tokens, from files and from the terminal. */
public final class Secrets {
    private Secrets() {}

    /** The file's first line, however an editor saved it. */
    public static String read(Path file) {
        try {
            return Files.readString(file)
                    .replace("\uFEFF", "")
                    .lines()
                    .findFirst()
                    .filter(line -> !line.isBlank())
                    .orElseThrow(() -> new IllegalArgumentException(file + ": the first line is empty"));
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException(file + ": not UTF-8 text", e);
        } catch (NoSuchFileException e) {
            throw looksLikeAFile(file)
                    ? new UncheckedIOException(e)
                    : new IllegalArgumentException(
                            "No such file holds the secret. Give a file's name, and never the secret itself");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Asks without echo. {@code instead} names the option to use where there is no terminal. */
    public static String ask(String prompt, String instead) {
        char[] typed = Progress.aside(
                        () -> Optional.ofNullable(terminal(instead).readPassword("%s: ", prompt)))
                .orElseThrow(() -> new IllegalArgumentException("Nothing was typed"));

        return new String(typed);
    }

    /** For a new password, where a slip would lock its owner out. */
    public static String askTwice(String prompt, String instead) {
        String typed = ask(prompt, instead);
        if (!typed.equals(ask("The same again", instead))) {
            throw new IllegalArgumentException("The two passwords differ");
        }
        return typed;
    }

    @SuppressWarnings("SystemConsoleNull") // from Java 25 on it is null again where there is no terminal
    public static Console terminal(String instead) {
        Console console = System.console();
        if (console == null) {
            throw new IllegalArgumentException("There is no terminal to ask on: give " + instead);
        }
        return console;
    }

    /** Writes a file that only its owner can read. */
    public static void write(Path file, String secret) {
        try {
            Path draft = Files.createTempFile(
                    Files.createDirectories(
                            Objects.requireNonNull(file.toAbsolutePath().getParent())),
                    ".secret",
                    "");
            Files.writeString(draft, secret + "\n");
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What does not may be the secret itself, and is not repeated. */
    private static boolean looksLikeAFile(Path path) {
        Path folder = path.getParent();
        return (folder != null && Files.isDirectory(folder))
                || path.toString().matches("[\\w./-]+\\.(token|password|passphrase|pin|secret|txt)");
    }
}
