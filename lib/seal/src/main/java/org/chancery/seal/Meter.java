package org.chancery.seal;

import java.io.IOException;
import java.io.InputStream;

/** Counts what is read, and bounds the packets around the content, which the parser holds in memory. */
final class Meter extends InputStream {
    static final long MOST_BYTES = 100_000_000_000L;

    private static final int FRAMING_BYTES = 1 << 20;

    private final InputStream in;
    private long count;
    private long limit = FRAMING_BYTES;

    Meter(InputStream in) {
        this.in = in;
    }

    void allowContent() {
        limit = MOST_BYTES;
    }

    void allowFraming() {
        limit = count + FRAMING_BYTES;
    }

    long count() {
        return count;
    }

    boolean isExhausted() {
        return count > MOST_BYTES;
    }

    @Override
    public int read() throws IOException {
        int value = in.read();
        add(value < 0 ? 0 : 1);
        return value;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int read = in.read(buffer, offset, length);
        add(Math.max(read, 0));
        return read;
    }

    private void add(int bytes) throws IOException {
        count += bytes;
        if (count > limit) {
            throw new IOException("Too long");
        }
    }
}
