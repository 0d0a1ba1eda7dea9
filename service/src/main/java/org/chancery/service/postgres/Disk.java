package org.chancery.service.postgres;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Files and folders that appear whole or not at all, whenever the process is killed. */
final class Disk {
    private Disk() {}

    /** Makes a missing folder for its owner alone; one that exists keeps its mode. Returns the real path. */
    static Path privateFolder(Path wanted) throws IOException {
        Path folder = wanted.toAbsolutePath();
        if (!Files.exists(folder)) {
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } else if (!Files.isDirectory(folder)) {
            throw new NotDirectoryException(folder.toString());
        }
        return folder.toRealPath();
    }

    /** Leaves the file with mode 600. */
    static void writePrivately(Path file, String text) throws IOException {
        Path draft = Files.createTempFile(parent(file), draftPrefix(file), "");
        Files.writeString(draft, text, WRITE, SYNC);
        publish(draft, file);
    }

    /** A folder of mode 700 in which to prepare the target. Its name is new, for a dying process may hold the last. */
    static Path draftFolder(Path target) throws IOException {
        return Files.createTempDirectory(parent(target), draftPrefix(target));
    }

    /** The drafts of the target that a killed process left behind. */
    static List<Path> drafts(Path target) throws IOException {
        List<Path> found = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(parent(target), draftPrefix(target) + "*")) {
            entries.forEach(found::add);
        }
        return found;
    }

    static void publish(Path draft, Path target) throws IOException {
        Files.move(draft, target, ATOMIC_MOVE);
        try (FileChannel folder = FileChannel.open(parent(target), READ)) {
            folder.force(true);
        }
    }

    /** Everything in the folder, and the folder itself first. Links are not followed. */
    static List<Path> tree(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.toList();
        }
    }

    static void delete(Path folder) throws IOException {
        for (Path path : tree(folder).reversed()) {
            Files.deleteIfExists(path);
        }
    }

    static void setMode(Path path, String mode) throws IOException {
        Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(mode));
    }

    static Path parent(Path path) {
        return Objects.requireNonNull(path.getParent());
    }

    private static String draftPrefix(Path target) {
        return target.getFileName() + ".draft";
    }
}
