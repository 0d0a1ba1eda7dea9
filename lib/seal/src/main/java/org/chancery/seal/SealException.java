package org.chancery.seal;

/** A key or a message that is refused. The text names the cause, and never quotes a message's content. */
public final class SealException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    SealException(String message) {
        super(message);
    }

    SealException(String message, Throwable cause) {
        super(message, cause);
    }
}
