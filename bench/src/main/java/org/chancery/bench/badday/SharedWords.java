package org.chancery.bench.badday;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.VarHandle;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A file of numbers that other processes have mapped too. */
final class SharedWords {
    private static final VarHandle WORD = ValueLayout.JAVA_LONG.arrayElementVarHandle();

    private final Path file;
    private final MemorySegment words;

    SharedWords(Path file, int count) throws IOException {
        this.file = Files.write(file, new byte[count * Long.BYTES]);
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            words = channel.map(FileChannel.MapMode.READ_WRITE, 0, channel.size(), Arena.ofAuto());
        }
    }

    Path file() {
        return file;
    }

    long get(long index) {
        return (long) WORD.getVolatile(words, 0L, index);
    }

    void set(long index, long value) {
        WORD.setVolatile(words, 0L, index, value);
    }
}
