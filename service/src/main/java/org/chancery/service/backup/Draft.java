package org.chancery.service.backup;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/** A data folder in the making. It lies within its target, which may be a mount point, and is removed unless it is published. */
final class Draft implements AutoCloseable {
    private static final String NAME = ".restoring";
    private static final String DATA = "data";
    // Holds an empty file for each name that is about to be moved into the target.
    private static final String MOVING = "moving";
    private static final Set<String> HARMLESS = Set.of(NAME, "lost+found");

    private final Path target;
    private final boolean existed;
    private final Path folder;
    private final FileChannel lock;
    private boolean published;

    Draft(Path target) throws IOException {
        requireVacant(target);
        this.target = target;
        existed = Files.exists(target);
        folder = target.resolve(NAME).resolve(DATA);
        createFolders(target.resolve(NAME));
        lock = FileChannel.open(target.resolve(NAME).resolve("lock"), CREATE, WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            throw new IllegalStateException("Another restore into " + target + " is under way.");
        }
        // What a restore left that was killed.
        takeBack();
        FileSystemUtils.deleteRecursively(folder);
        createFolders(folder);
    }

    static void requireVacant(Path target) throws IOException {
        if (Files.exists(target)
                && !children(target).stream()
                        .allMatch(child -> HARMLESS.contains(String.valueOf(child.getFileName()))
                                || isHalfPublished(target, child))) {
            throw new IllegalArgumentException(target
                    + " is not empty, and a restore overwrites nothing. Move it aside, or choose another folder.");
        }
    }

    Path folder() {
        return folder;
    }

    /** For its owner alone. A name that ends in a slash is a folder. */
    void put(String name, byte[] content) throws IOException {
        Path path = folder.resolve(name).normalize();
        if (!path.startsWith(folder) || path.startsWith(folder.resolve(Backup.POSTGRES))) {
            throw new UnusableBackup("it names a file outside the vaults");
        }
        if (name.endsWith("/")) {
            createFolders(path);
            return;
        }
        createFolders(Objects.requireNonNull(path.getParent()));
        try (FileChannel file = FileChannel.open(path, Set.of(CREATE_NEW, WRITE), mode("rw-------"))) {
            Channels.newOutputStream(file).write(content);
            file.force(true);
        }
    }

    /** The database comes last: without it the folder is no installation. */
    void publish() throws IOException {
        requireVacant(target);
        Path postgres = folder.resolve(Backup.POSTGRES);
        Path moving = target.resolve(NAME).resolve(MOVING);
        createFolders(moving);
        for (Path child : children(folder)) {
            if (!child.equals(postgres)) {
                Files.createFile(moving.resolve(child.getFileName()));
                sync(moving);
                syncFolders(child);
                Files.move(child, target.resolve(child.getFileName()));
            }
        }
        Files.move(postgres, target.resolve(Backup.POSTGRES));
        published = true;
        sync(target);
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            takeBack();
            FileSystemUtils.deleteRecursively(target.resolve(NAME));
        }
        if (!published && !existed && children(target).isEmpty()) {
            Files.delete(target);
        }
    }

    /** Whether a restore moved it into the target, and stopped before the database had followed. */
    private static boolean isHalfPublished(Path target, Path child) {
        Path work = target.resolve(NAME);
        return Files.exists(work.resolve(MOVING).resolve(child.getFileName()))
                && Files.notExists(work.resolve(DATA).resolve(child.getFileName()))
                && Files.exists(work.resolve(DATA).resolve(Backup.POSTGRES));
    }

    private void takeBack() throws IOException {
        for (Path child : children(target)) {
            if (isHalfPublished(target, child)) {
                Files.move(child, folder.resolve(child.getFileName()));
            }
        }
        FileSystemUtils.deleteRecursively(target.resolve(NAME).resolve(MOVING));
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.toList();
        }
    }

    private static void syncFolders(Path top) throws IOException {
        try (Stream<Path> tree = Files.walk(top)) {
            for (Path folder : tree.filter(Files::isDirectory).toList()) {
                sync(folder);
            }
        }
    }

    private static void sync(Path folder) throws IOException {
        try (FileChannel channel = FileChannel.open(folder, READ)) {
            channel.force(true);
        }
    }

    private static void createFolders(Path path) throws IOException {
        Files.createDirectories(path, mode("rwx------"));
    }

    private static FileAttribute<Set<PosixFilePermission>> mode(String mode) {
        return PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode));
    }
}
