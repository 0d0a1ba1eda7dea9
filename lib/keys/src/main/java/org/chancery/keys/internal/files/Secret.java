package org.chancery.keys.internal.files;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import org.chancery.keys.VaultException;

/** Where a PIN or passphrase is kept. It is read afresh each time; {@code toString} names only the place. */
public sealed interface Secret {
    /** In UTF-8, without the white space around it. */
    byte[] read();

    /** Wipes it, if it is held in memory. */
    default void forget() {}

    /** A line with 256 random bits. */
    static byte[] generate() {
        byte[] random = new byte[32];
        new SecureRandom().nextBytes(random);
        return (HexFormat.of().formatHex(random) + "\n").getBytes(StandardCharsets.US_ASCII);
    }

    record InFile(Path file) implements Secret {
        @Override
        public byte[] read() {
            try {
                return oneLine(TypedText.read(file), this);
            } catch (IOException e) {
                throw PrivateFiles.failure("read the vault's secret from", file, e);
            }
        }

        @Override
        public String toString() {
            return file.toString();
        }
    }

    record InEnvironment(String variable) implements Secret {
        @Override
        public byte[] read() {
            String value = System.getenv(variable);
            if (value == null) {
                throw new VaultException("Cannot read the vault's secret: " + this + " is not set");
            }
            return oneLine(value, this);
        }

        @Override
        public String toString() {
            return "the environment variable " + variable;
        }
    }

    /** Typed by an officer, and kept nowhere else. */
    final class Entered implements Secret {
        private static final String PLACE = "the officer's entry";

        private final byte[] secret;
        private boolean forgotten;

        public Entered(String text) {
            secret = oneLine(text, PLACE);
        }

        @Override
        public synchronized byte[] read() {
            if (forgotten) {
                throw new VaultException("The vault has been closed, and must be activated again");
            }
            return secret.clone();
        }

        @Override
        public synchronized void forget() {
            forgotten = true;
            Arrays.fill(secret, (byte) 0);
        }

        @Override
        public String toString() {
            return PLACE;
        }
    }

    private static byte[] oneLine(String text, Object place) {
        String secret = text.strip();
        if (secret.lines().count() != 1) {
            throw new VaultException(
                    "The vault's secret in " + place + (secret.isEmpty() ? " is empty" : " has more than one line"));
        }
        return secret.getBytes(StandardCharsets.UTF_8);
    }
}
