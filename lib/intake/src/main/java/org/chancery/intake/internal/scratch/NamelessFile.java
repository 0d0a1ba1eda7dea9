package org.chancery.intake.internal.scratch;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;

/** A temporary file that loses its name as it is opened, so that not even a killed process leaves it behind. */
final class NamelessFile implements AutoCloseable {
    private final FileChannel channel;

    NamelessFile() {
        try {
            channel = FileChannel.open(Files.createTempFile("chancery-scratch-", ""), READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw new ScratchException(e);
        }
    }

    void write(long position, byte[] bytes) {
        var buffer = ByteBuffer.wrap(bytes);
        try {
            while (buffer.hasRemaining()) {
                channel.write(buffer, position + buffer.position());
            }
        } catch (IOException e) {
            throw new ScratchException(e);
        }
    }

    /** What was never written reads as zeros. */
    byte[] read(long position, int length) {
        var buffer = ByteBuffer.allocate(length);
        try {
            int count = 0;
            while (buffer.hasRemaining() && count >= 0) {
                count = channel.read(buffer, position + buffer.position());
            }
        } catch (IOException e) {
            throw new ScratchException(e);
        }
        return buffer.array();
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new ScratchException(e);
        }
    }
}
