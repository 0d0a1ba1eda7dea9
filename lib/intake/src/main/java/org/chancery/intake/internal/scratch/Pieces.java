package org.chancery.intake.internal.scratch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** A stream that is made piece by piece as it is read. */
public abstract class Pieces extends InputStream {
    private ByteBuffer piece = ByteBuffer.allocate(0);

    /** No bytes mean the end. */
    protected abstract byte[] nextPiece() throws IOException;

    @Override
    public int read() throws IOException {
        return hasMore() ? Byte.toUnsignedInt(piece.get()) : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (length == 0) {
            return 0;
        }
        if (!hasMore()) {
            return -1;
        }
        int count = Math.min(length, piece.remaining());
        piece.get(into, offset, count);
        return count;
    }

    private boolean hasMore() throws IOException {
        if (!piece.hasRemaining()) {
            piece = ByteBuffer.wrap(nextPiece());
        }
        return piece.hasRemaining();
    }
}
