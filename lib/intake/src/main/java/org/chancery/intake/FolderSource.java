package org.chancery.intake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.stream.Stream;

/** A CSV file on the user's own machine. Its cells may name any file that this process can read. */
record FolderSource(Path file) implements Source {
    static FolderSource in(Path folder) throws IOException {
        var choice = new SheetChoice<Path>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                String name = String.valueOf(entry.getFileName());
                if (choice.considers(name) && Files.isRegularFile(entry)) {
                    choice.add(name, entry);
                }
            }
        }
        return new FolderSource(choice.choose(folder.toString()));
    }

    @Override
    public String name() {
        return file.toString();
    }

    @Override
    public InputStream open() throws IOException {
        return Files.newInputStream(file);
    }

    @Override
    public byte[] load(String cell) {
        try (InputStream in = Files.newInputStream(find(cell))) {
            return in.readNBytes(Limits.FILE_BYTES + 1);
        } catch (InvalidPathException e) {
            throw new IllegalArgumentException(
                    "this cannot be a file's name here; one with accents needs a UTF-8 locale");
        } catch (IOException e) {
            throw new IllegalArgumentException("the file cannot be read; check its permissions");
        }
    }

    // Windows writes backslashes, and macOS stores accents decomposed.
    private Path find(String cell) {
        String slashed = cell.replace('\\', '/');
        return Stream.of(cell, slashed, Normalizer.normalize(slashed, Normalizer.Form.NFD))
                .map(file.toAbsolutePath()::resolveSibling)
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the file was not found; give its path"
                        + " from the batch file's folder, or an absolute one, in the right letter case"));
    }
}
