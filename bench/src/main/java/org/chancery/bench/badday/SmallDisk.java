package org.chancery.bench.badday;

import com.sun.security.auth.module.UnixSystem;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** A small file system for all the data, which can be filled. It is mounted where only this process and its children see it. */
public final class SmallDisk {
    private static final String MOUNT = "mount -t tmpfs -o \"size=$1\" chancery \"$2\" && shift 2 && exec \"$@\"";

    private final Path folder;

    SmallDisk(Path folder) throws IOException {
        this.folder = folder;
        // Filling any other would harm more than the run.
        if (!isMounted(folder)) {
            throw new IllegalStateException(folder + " is not the bad day's own file system");
        }
    }

    /** The command that runs another with the file system mounted on this folder. */
    public static List<String> around(List<String> command, Path folder, int documents) {
        // A document takes about 4 kB in its tables, and as much again in the write-ahead log.
        long bytes = (256L << 20) + 16_000L * documents;
        var words = new ArrayList<>(List.of("unshare", "--mount"));
        if (new UnixSystem().getUid() != 0) {
            words.addAll(List.of("--map-current-user", "--keep-caps"));
        }
        words.addAll(List.of("sh", "-c", MOUNT, "sh", Long.toString(bytes), folder.toString()));
        words.addAll(command);
        return words;
    }

    private static boolean isMounted(Path folder) throws IOException {
        FileStore store = Files.getFileStore(folder);
        return store.type().equals("tmpfs") && store.name().equals("chancery");
    }

    Path folder() {
        return folder;
    }

    /** Takes whatever room there is, and returns how many bytes that was. */
    long fill() throws IOException {
        long free = free();
        try (OutputStream ballast =
                Files.newOutputStream(ballast(), StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            byte[] block = new byte[1 << 20];
            while (free() > 0) {
                ballast.write(block);
            }
        } catch (IOException full) {
            // Whether it is full shows in the service's refusals, which the fault waits for.
        }
        return free;
    }

    void clear() throws IOException {
        Files.deleteIfExists(ballast());
    }

    private long free() {
        return folder.toFile().getUsableSpace();
    }

    private Path ballast() {
        return folder.resolve("ballast");
    }
}
