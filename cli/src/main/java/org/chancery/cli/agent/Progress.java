package org.chancery.cli.agent;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.chancery.agent.Listener;
import org.chancery.cli.terminal.Output;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.DocumentFolder;
import org.jspecify.annotations.Nullable;

/** Prints a line for each chip, and saves its document folder if asked to. */
final class Progress implements Listener {
    private final Output output;
    private final @Nullable Path folder;

    /** Fails now, and not after the first chip, if the folder cannot be written. */
    Progress(Output output, @Nullable Path folder) throws IOException {
        this.output = output;
        this.folder = folder;
        if (folder != null && !Files.isWritable(Files.createDirectories(folder))) {
            throw new AccessDeniedException(folder.toString());
        }
    }

    @Override
    public void encoded(String documentNumber, DocumentFiles files) {
        output.note(documentNumber + " encoded");
        if (folder != null) {
            try {
                DocumentFolder.write(newFolder(folder, documentNumber), files);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Override
    public void spoiled(String documentNumber, String reason) {
        output.note(documentNumber + " spoiled: " + reason);
    }

    @Override
    public void warning(String message) {
        output.note("Warning: " + message);
    }

    /** Documents of different kinds may share a number, and the service's text must not choose the path. */
    private static Path newFolder(Path parent, String documentNumber) throws IOException {
        String name = documentNumber.replaceAll("[^A-Za-z0-9]", "_");
        Path folder = parent.resolve(name);
        for (int copy = 2; Files.exists(folder); copy++) {
            folder = parent.resolve(name + "-" + copy);
        }
        return Files.createDirectory(
                folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }
}
