package org.chancery.service.highwater;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** Where the marks are kept. Each installation has a folder of its own in it, and never looks at another's. */
public record MarkFolder(Path path) {
    /** The default: outside the data folder, so that a copy of that folder leaves the mark behind. */
    public static MarkFolder beside(Path data) {
        Path folder = data.toAbsolutePath().normalize();
        return new MarkFolder(Path.of(folder + ".high-water"));
    }

    /** Makes the folder if need be. Throws, saying what to mend, if it cannot serve. */
    public void requireUsable(Path data) {
        String remedy = " Set CHANCERY_HIGH_WATER to a folder that lasts, outside the data folder and its backups.";
        try {
            if (real(path).startsWith(real(data))) {
                throw new IllegalArgumentException(
                        "The high-water mark " + path + " would be restored with the data folder." + remedy);
            }
            Files.createDirectories(path);
        } catch (IOException e) {
            throw new IllegalArgumentException("The high-water mark's folder " + path + " cannot be made." + remedy, e);
        }
        if (!Files.isWritable(path)) {
            throw new IllegalArgumentException("The high-water mark's folder " + path + " cannot be written." + remedy);
        }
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
