package org.chancery.service.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.inspect.Delivery;
import org.chancery.service.api.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;

/** A file's bytes on local disk, so that no transaction waits for a slow sender. They are public, and need no encryption. */
public final class Spool implements AutoCloseable {
    private static final int MOST_GIGABYTES = 2;
    private static final int LONGEST_NAME = 300;

    private final Path file;
    private final String name;
    private String sha256 = "";

    private Spool(Path file, String name) {
        this.file = file;
        this.name = name;
    }

    /** The name is the sender's, and is only ever shown. */
    public static Spool of(InputStream content, @Nullable String name) throws IOException {
        String shown = name == null || name.isBlank() ? "the file" : Columns.text(name);
        if (shown.length() > LONGEST_NAME) {
            throw Problem.invalid("name", "must have at most " + LONGEST_NAME + " characters");
        }
        var spool = new Spool(Files.createTempFile("chancery-import-", ""), shown);
        try {
            spool.fill(content);
            return spool;
        } catch (IOException | RuntimeException e) {
            spool.close();
            throw e;
        }
    }

    private void fill(InputStream content) throws IOException {
        MessageDigest digest = sha256Digest();
        byte[] buffer = new byte[64 << 10];
        long size = 0;
        try (OutputStream out = Files.newOutputStream(file)) {
            for (int count = content.read(buffer); count >= 0; count = content.read(buffer)) {
                size += count;
                if (size > (long) MOST_GIGABYTES << 30) {
                    throw new Problem(
                            HttpStatus.CONTENT_TOO_LARGE, name + " is larger than " + MOST_GIGABYTES + " GB.");
                }
                digest.update(buffer, 0, count);
                out.write(buffer, 0, count);
            }
        }
        sha256 = HexFormat.of().formatHex(digest.digest());
    }

    private static MessageDigest sha256Digest() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    InputStream open() throws IOException {
        return Files.newInputStream(file);
    }

    String name() {
        return name;
    }

    String sha256() {
        return sha256;
    }

    /** Refuses a file that is cut short, or is nothing for a PKD. */
    void deliver(Delivery.Receiver receiver) {
        try {
            Delivery.read(file, name, receiver);
        } catch (MalformedException e) {
            throw new Problem(HttpStatus.UNPROCESSABLE_CONTENT, Columns.text(String.valueOf(e.getMessage())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(file);
    }
}
