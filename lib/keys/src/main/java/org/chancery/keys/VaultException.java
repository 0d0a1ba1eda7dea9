package org.chancery.keys;

import org.jspecify.annotations.Nullable;

/** A vault could not do what was asked. The message says what to mend, and never holds a PIN. */
public final class VaultException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public VaultException(String message) {
        super(message);
    }

    public VaultException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
