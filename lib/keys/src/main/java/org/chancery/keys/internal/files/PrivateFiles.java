package org.chancery.keys.internal.files;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import org.chancery.keys.VaultException;

/** Files that only their owner reads, and that are whole and on disk when a call returns. */
public final class PrivateFiles {
    private PrivateFiles() {}

    public static void createFolder(Path folder) throws IOException {
        Files.createDirectories(parent(folder));
        Files.createDirectory(
                folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        sync(parent(folder));
    }

    /**
     * Makes the file appear with all its content, or not at all.
     *
     * @throws FileAlreadyExistsException if it is there, also when another process wins a race for it
     */
    public static void create(Path file, byte[] content) throws IOException {
        // A temporary file is made with mode 600.
        Path draft = Files.createTempFile(parent(file), ".", ".draft");
        try {
            try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                write(channel, content);
            }
            publish(draft, file);
        } finally {
            Files.deleteIfExists(draft);
        }
        sync(parent(file));
    }

    public static void write(FileChannel channel, byte[] content) throws IOException {
        ByteBuffer rest = ByteBuffer.wrap(content);
        while (rest.hasRemaining()) {
            channel.write(rest);
        }
        channel.force(true);
    }

    public static void delete(Path file) throws IOException {
        if (Files.deleteIfExists(file)) {
            sync(parent(file));
        }
    }

    /** "Cannot read the PIN /etc/pin: there is no such file". */
    public static VaultException failure(String action, Path file, IOException cause) {
        String reason = switch (cause) {
            case NoSuchFileException _ -> "there is no such file or folder";
            case AccessDeniedException _ -> "permission denied";
            case FileSystemException other when other.getReason() != null -> other.getReason();
            default -> cause.getMessage();
        };
        return new VaultException("Cannot " + action + " " + file + ": " + reason, cause);
    }

    /** A link, unlike a rename, can never replace a file. A rename serves where the file system has no links. */
    private static void publish(Path draft, Path file) throws IOException {
        try {
            Files.createLink(file, draft);
        } catch (FileAlreadyExistsException taken) {
            throw taken;
        } catch (FileSystemException noLinks) {
            Files.move(draft, file);
        }
    }

    private static void sync(Path folder) throws IOException {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        }
    }

    static Path parent(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().getParent());
    }
}
