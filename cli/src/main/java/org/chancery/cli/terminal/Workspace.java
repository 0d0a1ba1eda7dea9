package org.chancery.cli.terminal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A folder that was new or empty, and is left as it was found unless it is kept. */
public final class Workspace implements AutoCloseable {
    private final Path folder;
    private final boolean existed;
    private boolean kept;

    private Workspace(Path folder, boolean existed) {
        this.folder = folder;
        this.existed = existed;
    }

    public static Workspace at(Path folder) throws IOException {
        boolean existed = Files.exists(folder);
        if (existed) {
            try (Stream<Path> entries = Files.list(folder)) {
                if (entries.findAny().isPresent()) {
                    throw new IllegalArgumentException(folder + " is not empty. Choose a new or empty folder.");
                }
            }
        }
        return new Workspace(Files.createDirectories(folder), existed);
    }

    /** A new folder below {@link Home#state}, by a path that is short where it can be. */
    public static Workspace fresh(String kind) throws IOException {
        Path parent = Home.state().resolve(kind);
        Path here = Path.of("").toAbsolutePath();
        for (int number = 1; ; number++) {
            Path folder = parent.resolve(String.valueOf(number));
            if (folder.toFile().mkdirs()) {
                return new Workspace(folder.startsWith(here) ? here.relativize(folder) : folder, false);
            } else if (!Files.exists(folder)) {
                throw new IOException(
                        parent + ": cannot be written, so there is no place for the " + kind + "'s files");
            }
        }
    }

    public Path folder() {
        return folder;
    }

    public void keep() {
        kept = true;
    }

    @Override
    public void close() throws IOException {
        if (kept) {
            return;
        }
        Path real = folder.toRealPath();
        try (Stream<Path> entries = Files.walk(real)) {
            for (Path entry : entries.sorted(Comparator.reverseOrder()).toList()) {
                if (!existed || !entry.equals(real)) {
                    Files.delete(entry);
                }
            }
        }
    }
}
