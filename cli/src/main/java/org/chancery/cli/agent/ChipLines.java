package org.chancery.cli.agent;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.chancery.agent.Listener;
import org.chancery.cli.terminal.DocumentFolders;
import org.chancery.cli.terminal.Output;
import org.chancery.icao.lds.DocumentFiles;
import org.jspecify.annotations.Nullable;

/** Prints a line for each chip, with the count and the rate, and saves its document folder if asked to. */
final class ChipLines implements Listener {
    private final Output output;
    private final @Nullable DocumentFolders folders;
    private final Rate rate = new Rate(System::nanoTime);
    private int finished;

    ChipLines(Output output, @Nullable Path folder) throws IOException {
        this.output = output;
        this.folders = folder == null ? null : new DocumentFolders(folder);
    }

    @Override
    public void encoded(String documentNumber, DocumentFiles files) {
        finish(documentNumber + " encoded");
        if (folders != null) {
            folders.save(documentNumber, files);
        }
    }

    @Override
    public void unverified(String documentNumber) {
        finish(documentNumber + " encoded but unverified");
    }

    @Override
    public void spoiled(String documentNumber, String reason) {
        output.note(documentNumber + " spoiled: " + reason);
    }

    @Override
    public void inDoubt(String documentNumber, String reason) {
        output.note(documentNumber + " in doubt: " + reason);
    }

    @Override
    public void note(String message) {
        output.note(message);
    }

    @Override
    public void warning(String message) {
        output.note("Warning: " + message);
    }

    private void finish(String what) {
        output.note(String.format(Locale.ROOT, "%s (%,d so far, %,d an hour)", what, ++finished, rate.next()));
    }
}
