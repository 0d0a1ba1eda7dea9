package org.chancery.intake;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;

/** A batch's CSV file, and the files that it names. No message repeats their names, which are often the holders'. */
interface Source extends AutoCloseable {
    /** What to call it in a message. */
    String name();

    /** The CSV file, from its start. */
    InputStream open() throws IOException;

    /**
     * A file that a cell names, cut off one byte past {@link Limits#FILE_BYTES}.
     *
     * @throws IllegalArgumentException if it is not there
     */
    byte[] load(String cell);

    /** Hears of each cell that names a file, before any is loaded. */
    default void expect(String cell) {}

    /** Fails on bytes that are not in the encoding. */
    default BufferedReader text(Charset encoding) throws IOException {
        return new BufferedReader(new InputStreamReader(open(), encoding.newDecoder()));
    }

    @Override
    default void close() {}
}
