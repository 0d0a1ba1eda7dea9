package org.chancery.icao.asn1;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The bytes are not the object that they were read as. The message says what is wrong, and where. */
public final class MalformedException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public MalformedException(String message) {
        super(message);
    }

    public MalformedException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** Runs a reader, and puts the context before the message of its failure. */
    public static <T> T within(String context, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (MalformedException e) {
            throw new MalformedException(context + ": " + e.getMessage(), e);
        }
    }
}
