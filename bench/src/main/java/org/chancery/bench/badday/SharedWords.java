package org.chancery.bench.badday;

import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A file of numbers that other processes have mapped too. */
final class SharedWords {
    private static final VarHandle WORD = MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.nativeOrder());

    private final Path file;
    private final ByteBuffer words;

    SharedWords(Path file, int count) throws IOException {
        this.file = Files.write(file, new byte[count * Long.BYTES]);
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            words = channel.map(FileChannel.MapMode.READ_WRITE, 0, channel.size());
        }
    }

    Path file() {
        return file;
    }

    long get(int index) {
        return (long) WORD.getVolatile(words, index * Long.BYTES);
    }

    void set(int index, long value) {
        WORD.setVolatile(words, index * Long.BYTES, value);
    }
}
