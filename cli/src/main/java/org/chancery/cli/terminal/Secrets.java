package org.chancery.cli.terminal;

import java.io.Console;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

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
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Asks without echo. {@code instead} names the option to use where there is no terminal. */
    public static String ask(String prompt, String instead) {
        Console console = System.console();
        char[] typed = console == null ? null : console.readPassword("%s: ", prompt);
        if (typed == null) {
            throw new IllegalArgumentException(prompt + " is needed, and there is no terminal: give " + instead);
        }
        return new String(typed);
    }

    /** Writes a file that only its owner can read. */
    public static void write(Path file, String secret) {
        try {
            Path draft = Files.createTempFile(file.toAbsolutePath().getParent(), ".secret", "");
            Files.writeString(draft, secret + "\n");
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
