package org.chancery.testkit;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Real states' files and published specimens. Their terms keep them out of the repository, so they lie beside it. */
public final class PublicData {
    private PublicData() {}

    /** A file or folder of the collection. Skips the test only where the whole collection is absent. */
    public static Path path(String name) {
        Path folder = Checkout.root().resolveSibling("shared").resolve("data");
        assumeTrue(Files.isDirectory(folder), "The public test data is absent: " + folder);
        return folder.resolve(name);
    }

    public static byte[] bytes(String name) {
        try {
            return Files.readAllBytes(path(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
