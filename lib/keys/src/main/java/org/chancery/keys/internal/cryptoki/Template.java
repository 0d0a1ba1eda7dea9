package org.chancery.keys.internal.cryptoki;

import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.LongStream;

/** A list of attributes, to search by or to make a key with. */
public final class Template {
    private final Map<Long, byte[]> values = new LinkedHashMap<>();

    public Template with(long type, byte[] value) {
        values.put(type, value);
        return this;
    }

    public Template with(long type, long value) {
        return with(
                type,
                ByteBuffer.allocate(Long.BYTES)
                        .order(ByteOrder.nativeOrder())
                        .putLong(value)
                        .array());
    }

    public Template with(long type, boolean value) {
        return with(type, new byte[] {(byte) (value ? 1 : 0)});
    }

    public Template with(Template more) {
        values.putAll(more.values);
        return this;
    }

    int size() {
        return values.size();
    }

    long write(Arena arena) {
        long[] words = values.entrySet().stream()
                .flatMapToLong(entry ->
                        LongStream.of(entry.getKey(), Native.bytes(arena, entry.getValue()), entry.getValue().length))
                .toArray();
        return Native.words(arena, words).address();
    }
}
