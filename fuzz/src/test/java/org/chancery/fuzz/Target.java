package org.chancery.fuzz;

import java.io.IOException;
import java.util.List;

/** One parser, with what its callers go on to do with the result. */
public interface Target {
    /** Good inputs, for the fuzzer to start from. */
    List<byte[]> seeds() throws IOException;

    /**
     * Takes any bytes. It returns if they are read, or are refused in the way that the parser documents. Whatever it throws
     * is a finding.
     *
     * @return whether they were read
     */
    boolean read(byte[] input) throws IOException;
}
