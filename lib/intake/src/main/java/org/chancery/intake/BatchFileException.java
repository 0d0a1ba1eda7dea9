package org.chancery.intake;

import java.io.IOException;
import java.nio.file.Path;

/** A file that cannot be read as a batch at all, with what to do about it. */
public final class BatchFileException extends IOException {
    private static final long serialVersionUID = 1L;

    BatchFileException(Path file, String reason) {
        super(file + ": " + reason);
    }
}
