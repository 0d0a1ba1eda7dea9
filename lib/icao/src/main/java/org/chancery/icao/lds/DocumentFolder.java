package org.chancery.icao.lds;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A chip's files as a folder: {@code EF.COM.bin}, {@code EF.SOD.bin}, {@code DG1.bin} and so on. */
public final class DocumentFolder {
    private static final int MOST_MEGABYTES = 32;

    private DocumentFolder() {}

    /** Reads the chip's files, named in any letter case, and passes over all others. There must be at least one. */
    public static DocumentFiles read(Path folder) throws IOException {
        List<Path> entries = list(folder);
        DocumentFiles files = DocumentFiles.empty();
        for (ElementaryFile file : ElementaryFile.values()) {
            List<Path> found = named(file, entries);
            if (found.size() > 1) {
                throw refused(folder, "holds " + file.fileName() + " twice, in different letter cases");
            }
            if (!found.isEmpty()) {
                files = files.with(file, bytes(found.getFirst()));
            }
        }
        if (files.present().isEmpty()) {
            throw refused(folder, "not a document folder: it has no EF.SOD.bin, DG1.bin or other chip file");
        }
        return files;
    }

    /** Writes all the files or none. A folder that already holds a chip's file is refused, lest two documents mix. */
    public static void write(Path folder, DocumentFiles files) throws IOException {
        Files.createDirectories(folder);
        List<Path> entries = list(folder);
        for (ElementaryFile file : ElementaryFile.values()) {
            if (!named(file, entries).isEmpty()) {
                throw refused(folder, "already holds a document");
            }
        }
        var written = new ArrayList<Path>();
        try {
            for (ElementaryFile file : files.present()) {
                written.add(Files.createFile(folder.resolve(file.fileName())));
                Files.write(written.getLast(), files.get(file), StandardOpenOption.WRITE);
            }
        } catch (IOException e) {
            for (Path path : written) {
                Files.deleteIfExists(path);
            }
            throw e;
        }
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        }
    }

    private static List<Path> named(ElementaryFile file, List<Path> entries) {
        return entries.stream()
                .filter(entry -> file.fileName().equalsIgnoreCase(String.valueOf(entry.getFileName())))
                .toList();
    }

    private static byte[] bytes(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw refused(file, "not a file");
        }
        if (Files.size(file) > MOST_MEGABYTES << 20) {
            throw refused(file, "over " + MOST_MEGABYTES + " MB, which no chip holds");
        }
        return Files.readAllBytes(file);
    }

    private static FileSystemException refused(Path path, String reason) {
        return new FileSystemException(path.toString(), null, reason);
    }
}
