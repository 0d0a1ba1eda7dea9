package org.chancery.intake;

import java.io.IOException;

/** A file that cannot be read as a batch at all, with what to do about it. */
public final class BatchFileException extends IOException {
    private static final long serialVersionUID = 1L;

    private final boolean pastALimit;

    private BatchFileException(String name, String reason, boolean pastALimit) {
        super(name + ": " + reason);
        this.pastALimit = pastALimit;
    }

    BatchFileException(String name, String reason) {
        this(name, reason, false);
    }

    static BatchFileException tooLarge(String name, String reason) {
        return new BatchFileException(name, reason, true);
    }

    public boolean isPastALimit() {
        return pastALimit;
    }
}
