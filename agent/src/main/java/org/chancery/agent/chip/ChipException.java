package org.chancery.agent.chip;

/** A chip did not do what it must. The message holds no personal data, and so may be stored and logged. */
public final class ChipException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ChipException(String message) {
        super(message);
    }
}
