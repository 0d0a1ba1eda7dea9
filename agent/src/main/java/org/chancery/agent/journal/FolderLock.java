package org.chancery.agent.journal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps a folder to one agent. The system lifts the lock when the process ends, however it ends. */
public final class FolderLock implements AutoCloseable {
    // POSIX drops a process's lock when any of its channels to the file is closed, so a second is never opened.
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private FolderLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** If another agent has the folder, the error ends with the advice. */
    public static FolderLock take(Path folder, String advice) throws IOException {
        Path file = folder.toRealPath().resolve("agent.lock");
        if (HELD.add(file)) {
            try {
                FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                if (channel.tryLock() != null) {
                    return new FolderLock(file, channel);
                }
                channel.close();
            } catch (IOException e) {
                HELD.remove(file);
                throw e;
            }
            HELD.remove(file);
        }
        throw new IOException(folder + " is in use by another agent. " + advice);
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            HELD.remove(file);
        }
    }
}
