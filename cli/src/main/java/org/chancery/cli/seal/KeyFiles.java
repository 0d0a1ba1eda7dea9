package org.chancery.cli.seal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.chancery.seal.SealCertificate;
import org.chancery.seal.SealException;

/** Reads key files, and names the file in a refusal. */
public final class KeyFiles {
    private static final int MOST_BYTES = 1 << 20;

    private KeyFiles() {}

    public static SealCertificate certificate(Path file) throws IOException {
        return read(file, SealCertificate::read);
    }

    static <T> T read(Path file, Function<byte[], T> reader) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IllegalArgumentException(file + ": a folder, not a key");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return reader.apply(in.readNBytes(MOST_BYTES + 1));
        } catch (SealException e) {
            throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
        }
    }
}
