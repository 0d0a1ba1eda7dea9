package org.chancery.service.doctor;

import static java.nio.file.attribute.PosixFilePermission.GROUP_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_WRITE;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Objects;
import java.util.Set;

/** The checks of the JVM, of folders and of files. */
final class Machine {
    private static final long MEGABYTE = 1 << 20;
    // What -Xmx512m leaves, whichever collector keeps a part back.
    private static final long LEAST_HEAP = 450 * MEGABYTE;
    private static final long LEAST_SPACE = 100 * MEGABYTE;
    private static final long AMPLE_SPACE = 1000 * MEGABYTE;

    private Machine() {}

    static void java(Findings findings) {
        long heap = Runtime.getRuntime().maxMemory();
        String found = "Java %s on %s %s, with a heap of up to %d MB."
                .formatted(
                        Runtime.version(),
                        System.getProperty("os.name"),
                        System.getProperty("os.arch"),
                        heap / MEGABYTE);
        if (heap < LEAST_HEAP) {
            findings.warning(found + " The limits assume 512 MB: set CHANCERY_JAVA_OPTS=-Xmx512m.");
        } else {
            findings.ok(found);
        }
    }

    /** One that is not there yet must be possible to make. */
    static void folder(Findings findings, Path folder) throws IOException {
        Path existing = nearest(folder);
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            findings.fault(existing
                    + " is not a folder that this user can write. Give it to the service's user, or choose another.");
            return;
        }
        FileStore disk = Files.getFileStore(existing);
        long free = disk.getUsableSpace();
        String found = "%s %,d MB of %,d MB are free."
                .formatted(
                        Files.exists(folder) ? "Writable." : "Not made yet.",
                        free / MEGABYTE,
                        disk.getTotalSpace() / MEGABYTE);
        if (free < LEAST_SPACE) {
            findings.fault(found + " Make room, or enlarge the volume.");
        } else if (free < AMPLE_SPACE || free < disk.getTotalSpace() / 10) {
            findings.warning(found + " Make room before the next large batch.");
        } else {
            findings.ok(found);
        }
    }

    /** Its group may read it, which is how Kubernetes hands a secret to a container. */
    static void secret(Findings findings, Path file) throws IOException {
        Set<PosixFilePermission> mode = Files.getPosixFilePermissions(file);
        if (!Files.isReadable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        if ((mode.contains(OTHERS_READ) || mode.contains(OTHERS_WRITE)) && reachableByAll(file)) {
            findings.fault(
                    "Every user of this machine can get at it. Run 'chmod o= " + file + "', and change the secret.");
        } else if (mode.contains(GROUP_WRITE)) {
            findings.warning("Its group can change it. Run 'chmod g-w " + file + "'.");
        } else {
            findings.ok("Closed to other users.");
        }
    }

    static boolean writableByAll(Path file) throws IOException {
        return Files.getPosixFilePermissions(file).contains(OTHERS_WRITE) && reachableByAll(file);
    }

    /** The record of refused PINs, if root made it, would be closed to the service. */
    static void requireNotRootBeside(Path path) throws IOException {
        String owner = Files.exists(path) ? Files.getOwner(path).getName() : "root";
        if (System.getProperty("user.name").equals("root") && !owner.equals("root")) {
            throw new IllegalStateException(
                    "%s belongs to %s. Run the doctor as that user: root sees other rights, and would leave files that the service cannot open."
                            .formatted(path, owner));
        }
    }

    private static Path nearest(Path path) {
        Path absolute = path.toAbsolutePath();
        return Files.exists(absolute) ? absolute : nearest(Objects.requireNonNull(absolute.getParent()));
    }

    private static boolean reachableByAll(Path file) throws IOException {
        for (Path folder = file.toRealPath().getParent(); folder != null; folder = folder.getParent()) {
            if (!Files.getPosixFilePermissions(folder).contains(OTHERS_EXECUTE)) {
                return false;
            }
        }
        return true;
    }
}
