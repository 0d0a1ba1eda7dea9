package org.chancery.service.console;

import java.io.IOException;
import java.io.OutputStream;

/** A file for the browser to save. */
public record Download(String name, String type, Body body) implements Reply {
    /** Writes the file, of whatever length. */
    public interface Body {
        void writeTo(OutputStream out) throws IOException;
    }

    public static Download of(String name, String type, byte[] bytes) {
        return new Download(name, type, out -> out.write(bytes));
    }
}
