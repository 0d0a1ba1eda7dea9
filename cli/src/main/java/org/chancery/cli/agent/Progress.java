package org.chancery.cli.agent;

import java.io.IOException;
import java.nio.file.Path;
import org.chancery.agent.Listener;
import org.chancery.cli.terminal.DocumentFolders;
import org.chancery.cli.terminal.Output;
import org.chancery.icao.lds.DocumentFiles;
import org.jspecify.annotations.Nullable;

/** Prints a line for each chip, and saves its document folder if asked to. */
final class Progress implements Listener {
    private final Output output;
    private final @Nullable DocumentFolders folders;

    Progress(Output output, @Nullable Path folder) throws IOException {
        this.output = output;
        this.folders = folder == null ? null : new DocumentFolders(folder);
    }

    @Override
    public void encoded(String documentNumber, DocumentFiles files) {
        output.note(documentNumber + " encoded");
        if (folders != null) {
            folders.save(documentNumber, files);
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
}
