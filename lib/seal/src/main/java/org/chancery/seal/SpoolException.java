package org.chancery.seal;

import java.io.IOException;

/** The temporary file failed, most likely for want of room. The message itself may be sound. */
public final class SpoolException extends IOException {
    private static final long serialVersionUID = 1;

    SpoolException(IOException cause) {
        super("The folder for temporary files cannot hold the message: " + cause.getMessage(), cause);
    }
}
