package org.chancery.service.postgres;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The sole right to a folder. The operating system takes it back when the process dies. */
final class FolderLock {
    // Closing any channel on a file drops the process's lock on it, so a second taker here must not even open it.
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel channel;

    private FolderLock(Path folder, FileChannel channel) {
        this.folder = folder;
        this.channel = channel;
    }

    static FolderLock take(Path wanted) throws IOException {
        Path folder = Disk.privateFolder(wanted);
        if (!HELD_HERE.add(folder)) {
            throw inUse(folder);
        }
        try {
            return new FolderLock(folder, locked(folder));
        } catch (IOException | RuntimeException e) {
            HELD_HERE.remove(folder);
            throw e;
        }
    }

    private static FileChannel locked(Path folder) throws IOException {
        FileChannel channel = FileChannel.open(folder.resolve("lock"), CREATE, WRITE);
        boolean held = false;
        try {
            held = channel.tryLock() != null;
        } finally {
            if (!held) {
                channel.close();
            }
        }
        if (!held) {
            throw inUse(folder);
        }
        return channel;
    }

    static IllegalStateException inUse(Path folder) {
        return new InUse(folder);
    }

    /** Another has the right to the folder. */
    static final class InUse extends IllegalStateException {
        private static final long serialVersionUID = 1;

        InUse(Path folder) {
            super("Another Chancery is using the database in " + folder + ". Stop it first, or choose another folder.");
        }
    }

    /** With links resolved. */
    Path folder() {
        return folder;
    }

    synchronized void release() {
        if (!channel.isOpen()) {
            return;
        }
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            HELD_HERE.remove(folder);
        }
    }
}
