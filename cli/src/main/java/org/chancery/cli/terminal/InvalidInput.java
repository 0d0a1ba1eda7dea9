package org.chancery.cli.terminal;

/** The input could be read, and is invalid: exit status 1. */
public final class InvalidInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InvalidInput(String message) {
        super(message);
    }
}
