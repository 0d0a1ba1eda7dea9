package org.chancery.service.highwater;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.UUID;

/** Where the marks are kept. Each installation has a folder of its own in it, and never looks at another's. */
public record MarkFolder(Path path) {
    private static final String REMEDY =
            " Set CHANCERY_HIGH_WATER to a folder that lasts, outside the data folder and its backups.";

    /** The default: outside the data folder, so that a copy of that folder leaves the mark behind. */
    public static MarkFolder beside(Path data) {
        Path folder = data.toAbsolutePath().normalize();
        return new MarkFolder(Path.of(folder + ".high-water"));
    }

    /** Makes the folder if need be. Throws, saying what to mend, if it cannot serve. */
    public void requireUsable(Path data) {
        requireFit(data);
        try {
            Files.createDirectories(path);
        } catch (IOException e) {
            throw unmade(e);
        }
    }

    /** The same, and makes nothing. */
    public void requireFit(Path data) {
        try {
            if (real(path).startsWith(real(data))) {
                throw new IllegalArgumentException(
                        "The high-water mark " + path + " would be restored with the data folder." + REMEDY);
            }
        } catch (IOException e) {
            throw unmade(e);
        }
        Path existing = path.toAbsolutePath();
        while (!Files.exists(existing)) {
            existing = Objects.requireNonNull(existing.getParent());
        }
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            String fault = Files.isDirectory(path) ? " cannot be written." : " cannot be made.";
            throw new IllegalArgumentException("The high-water mark's folder " + path + fault + REMEDY);
        }
    }

    private IllegalArgumentException unmade(IOException cause) {
        return new IllegalArgumentException(
                "The high-water mark's folder " + path + " cannot be made." + REMEDY, cause);
    }

    /** Whether any process has left a mark of this installation here. */
    public boolean knows(UUID installation) {
        try {
            return !of(installation).counts().isEmpty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Marks of(UUID installation) {
        return new Marks(path.resolve(installation.toString()));
    }

    /** With the links resolved in as much of it as exists. */
    private static Path real(Path wanted) throws IOException {
        Path path = wanted.toAbsolutePath().normalize();
        Path parent = path.getParent();
        return Files.exists(path) || parent == null
                ? path.toRealPath()
                : real(parent).resolve(path.getFileName());
    }
}
