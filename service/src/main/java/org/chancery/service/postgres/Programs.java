package org.chancery.service.postgres;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.tukaani.xz.XZInputStream;

/** PostgreSQL's programs, unpacked once from the jar for this platform. */
final class Programs {
    static final String MAJOR_VERSION = "18";

    // PostgreSQL insists on reaching its programs by their real path, and root's folders may be closed to its account.
    private static final List<Path> PLACES_FOR_ROOT =
            List.of(Path.of("/var/cache/chancery"), Path.of("/tmp/chancery-programs"));

    private Programs() {}

    /** Returns the folder that holds {@code initdb} and {@code postgres}. */
    static synchronized Path unpack(Path folder) throws IOException {
        URL archive = archive();
        Path place = Account.isRoot() ? placeForRoot() : folder;
        // The archive's length tells one release from the next, so that an upgrade is unpacked afresh.
        long release = archive.openConnection().getContentLengthLong();
        Path home = place.resolve("programs-" + MAJOR_VERSION + "-" + Long.toHexString(release));
        try (FileChannel lock = FileChannel.open(place.resolve("programs.lock"), CREATE, WRITE)) {
            lock.lock();
            for (Path draft : Disk.drafts(home)) {
                Disk.delete(draft);
            }
            if (!Files.isDirectory(home)) {
                Path draft = Disk.draftFolder(home);
                extract(archive, draft);
                Disk.publish(draft, home);
            }
        }
        return home.resolve("bin");
    }

    private static URL archive() {
        String system = System.getProperty("os.name");
        String processor = System.getProperty("os.arch");
        String name = "/postgres-" + (system.startsWith("Mac") ? "darwin" : "linux") + "-"
                + (processor.equals("aarch64") ? "arm_64" : "x86_64") + ".txz";
        URL archive = Programs.class.getResource(name);
        if (archive == null) {
            throw new IllegalStateException("This build has no embedded PostgreSQL for " + system + " on " + processor
                    + ". Set CHANCERY_DATABASE_URL to use a server of your own.");
        }
        return archive;
    }

    private static Path placeForRoot() throws IOException {
        for (Path place : PLACES_FOR_ROOT) {
            if (claim(place)) {
                return place;
            }
        }
        throw new IllegalStateException("As root, the embedded PostgreSQL needs one of " + PLACES_FOR_ROOT
                + " for its programs. Run Chancery as an ordinary user, or set CHANCERY_DATABASE_URL.");
    }

    /** Never accepts a folder that someone else prepared. */
    private static boolean claim(Path place) throws IOException {
        try {
            Files.createDirectories(place);
            if (!Files.isDirectory(place, NOFOLLOW_LINKS) || Account.ownerOf(place) != 0) {
                return false;
            }
            Disk.setMode(place, "rwxr-xr-x");
            return true;
        } catch (FileSystemException readOnly) {
            return false;
        }
    }

    private static void extract(URL archive, Path home) throws IOException {
        try (InputStream packed = new BufferedInputStream(archive.openStream());
                var tar = new TarArchiveInputStream(new XZInputStream(packed))) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                Path path = home.resolve(entry.getName()).normalize();
                if (!path.startsWith(home)) {
                    throw new IOException(archive + " is damaged: it names " + entry.getName());
                }
                Files.createDirectories(entry.isDirectory() ? path : Disk.parent(path));
                if (entry.isSymbolicLink()) {
                    Files.createSymbolicLink(path, Path.of(entry.getLinkName()));
                } else if (entry.isLink()) {
                    Files.createLink(path, home.resolve(entry.getLinkName()));
                } else if (!entry.isDirectory()) {
                    write(tar, path);
                }
            }
        }
        for (Path path : Disk.tree(home)) {
            if (!Files.isSymbolicLink(path)) {
                Disk.setMode(path, "rwxr-xr-x");
            }
        }
    }

    private static void write(InputStream content, Path path) throws IOException {
        try (FileChannel file = FileChannel.open(path, CREATE_NEW, WRITE)) {
            content.transferTo(Channels.newOutputStream(file));
            file.force(false);
        }
    }
}
