package org.chancery.service.vault;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.chancery.service.api.Name;

/** Where this machine keeps the {@code NAME.vault} files. They name native code, so they never come through the API. */
public record VaultFolder(Path path) {
    public Path file(String vault) {
        return path.resolve(vault + ".vault");
    }

    /** Of the vault files that are there now. */
    public List<String> names() {
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(path)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".vault"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')))
                    .filter(name -> name.matches(Name.FORM))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
