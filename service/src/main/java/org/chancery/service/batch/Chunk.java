package org.chancery.service.batch;

import java.util.UUID;

/** The part of a batch that one task signs and commits. A crash wastes at most this much quota for each task. */
record Chunk(UUID batch, int index) {
    /** Stored tasks name chunks by index, so this never changes. */
    static final int SIZE = 250;

    static Chunk parse(String name) {
        int slash = name.indexOf('/');
        return new Chunk(UUID.fromString(name.substring(0, slash)), Integer.parseInt(name.substring(slash + 1)));
    }

    String name() {
        return batch + "/" + index;
    }

    /** How many documents of the batch come before it. */
    int offset() {
        return index * SIZE;
    }
}
