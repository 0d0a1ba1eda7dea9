package org.chancery.intake.internal.scratch;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.UUID;
import org.chancery.keys.Digest;
import org.jspecify.annotations.Nullable;

/**
 * A map from texts to numbers whose memory is bounded. Past its first entries it is a hash table in a sparse temporary
 * file. It keeps no text, only 128 bits of a digest salted with a secret of its own.
 */
public final class ScratchIndex implements AutoCloseable {
    private static final int IN_MEMORY = 50_000;
    private static final int SLOTS = 1 << 23;
    private static final int MOST_ENTRIES = SLOTS / 4 * 3;
    private static final int SLOT_BYTES = 3 * Long.BYTES;
    private static final Key FREE = new Key(0, 0);

    private record Key(long high, long low) {}

    private record Slot(long position, OptionalLong value) {}

    private final String salt = UUID.randomUUID().toString();
    private final Map<Key, Long> first = new HashMap<>();
    private @Nullable NamelessFile rest;
    private int size;

    public OptionalLong get(String text) {
        return get(key(text));
    }

    /** Returns the number that the text already has, or else gives it this one. */
    public OptionalLong putIfAbsent(String text, long value) {
        Key key = key(text);
        OptionalLong earlier = get(key);
        if (earlier.isEmpty()) {
            put(key, value);
        }
        return earlier;
    }

    private OptionalLong get(Key key) {
        Long value = first.get(key);
        if (value != null) {
            return OptionalLong.of(value);
        }
        return rest == null ? OptionalLong.empty() : slot(rest, key).value();
    }

    private void put(Key key, long value) {
        if (++size > MOST_ENTRIES) {
            throw new IllegalStateException("A scratch index holds at most " + MOST_ENTRIES + " entries");
        }
        if (first.size() < IN_MEMORY) {
            first.put(key, value);
            return;
        }
        if (rest == null) {
            rest = new NamelessFile();
        }
        ByteBuffer entry = ByteBuffer.allocate(SLOT_BYTES)
                .putLong(key.high)
                .putLong(key.low)
                .putLong(value);
        rest.write(slot(rest, key).position(), entry.array());
    }

    /** The key's own slot, or the free one that it would get. */
    private static Slot slot(NamelessFile table, Key key) {
        for (int index = Math.floorMod(key.low, SLOTS); ; index = (index + 1) % SLOTS) {
            long position = (long) index * SLOT_BYTES;
            var entry = ByteBuffer.wrap(table.read(position, SLOT_BYTES));
            var found = new Key(entry.getLong(), entry.getLong());
            if (found.equals(key)) {
                return new Slot(position, OptionalLong.of(entry.getLong()));
            }
            if (found.equals(FREE)) {
                return new Slot(position, OptionalLong.empty());
            }
        }
    }

    private Key key(String text) {
        var digest = ByteBuffer.wrap(Digest.SHA_256.hash((salt + text).getBytes(StandardCharsets.UTF_8)));
        return new Key(digest.getLong(), digest.getLong());
    }

    @Override
    public void close() {
        if (rest != null) {
            rest.close();
        }
    }
}
