package org.chancery.cli.remote;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file that travels inside a request. */
final class Upload {
    // As base64 it must fit into the service's 16 MB.
    private static final int MOST_MEGABYTES = 11;

    private Upload() {}

    static byte[] read(Path file) {
        try {
            if (Files.isDirectory(file) || Files.size(file) > MOST_MEGABYTES << 20) {
                throw new IllegalArgumentException(file + ": must be a file of at most " + MOST_MEGABYTES + " MB");
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
