package org.chancery.cli.terminal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.DocumentFolder;
import org.chancery.icao.lds.ElementaryFile;

/** A folder of document folders, each named for its document. */
public final class DocumentFolders {
    private final Path parent;

    /** Fails now, and not after the first document, if the folder cannot be written. */
    public DocumentFolders(Path parent) throws IOException {
        if (!Files.isWritable(Files.createDirectories(parent))) {
            throw new AccessDeniedException(parent.toString());
        }
        this.parent = parent;
    }

    /** Overwrites nothing, since documents of different kinds may share a number. Saving one twice changes nothing. */
    public void save(String documentNumber, DocumentFiles files) {
        // The service's text must not choose the path.
        String name = documentNumber.replaceAll("[^A-Za-z0-9-]", "_");
        try {
            Path folder = parent.resolve(name);
            for (int copy = 2; Files.exists(folder); copy++) {
                if (holds(folder, files)) {
                    return;
                }
                folder = parent.resolve(name + "-" + copy);
            }
            Files.createDirectory(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            DocumentFolder.write(folder, files);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean holds(Path folder, DocumentFiles files) throws IOException {
        return Files.exists(folder.resolve(ElementaryFile.SOD.fileName()))
                && DocumentFolder.read(folder).equals(files);
    }
}
