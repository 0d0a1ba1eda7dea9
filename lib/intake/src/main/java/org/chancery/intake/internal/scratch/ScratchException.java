package org.chancery.intake.internal.scratch;

import java.io.IOException;

/** A temporary file failed. This is the machine's fault, never the input's. */
public final class ScratchException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    ScratchException(IOException cause) {
        super(
                "The folder for temporary files (java.io.tmpdir) is full or cannot be written: " + cause.getMessage(),
                cause);
    }
}
