package org.chancery.intake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.stream.Stream;

/** Loads the portraits that a batch file names. No message repeats a file's name, which is often the holder's. */
final class PortraitFiles {
    private final Path folder;

    PortraitFiles(Path batchFile) {
        this.folder = batchFile.toAbsolutePath().resolveSibling("");
    }

    /** No bytes for no name. A refusal is an {@link IllegalArgumentException}. */
    byte[] load(String name) {
        if (name.isEmpty()) {
            return new byte[0];
        }
        try {
            Path file = find(name);
            Fields.checkPortraitSize(Files.size(file));
            return Files.readAllBytes(file);
        } catch (InvalidPathException e) {
            throw new IllegalArgumentException(
                    "the portrait's name cannot be a file's here; one with accents needs a UTF-8 locale");
        } catch (IOException e) {
            throw new IllegalArgumentException("the portrait's file cannot be read; check its permissions");
        }
    }

    // Windows writes backslashes, and macOS stores accents decomposed.
    private Path find(String name) {
        String slashed = name.replace('\\', '/');
        return Stream.of(name, slashed, Normalizer.normalize(slashed, Normalizer.Form.NFD))
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the portrait's file was not found; give its path"
                        + " from the batch file's folder, or an absolute one, in the right letter case"));
    }
}
