package org.chancery.cli.terminal;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** A file that appears whole or not at all, and that only its owner can read. */
public final class NewFile {
    private NewFile() {}

    /** Writes the file's bytes. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Never overwrites. */
    public static void write(Path file, Content content) throws IOException {
        requireFree(file);
        Path draft = Files.createTempFile(folder(file), "." + file.getFileName(), ".part");
        // Also on Ctrl-C, since it may hold personal data.
        draft.toFile().deleteOnExit();
        try {
            try (var out = new BufferedOutputStream(Files.newOutputStream(draft), 1 << 16)) {
                content.writeTo(out);
            }
            Files.move(draft, file);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** To be asked before long work. */
    public static void requireFree(Path file) throws IOException {
        if (Files.exists(file)) {
            throw new FileAlreadyExistsException(file.toString());
        }
        if (!Files.isDirectory(folder(file))) {
            throw new NoSuchFileException(folder(file).toString());
        }
    }

    private static Path folder(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().getParent());
    }
}
