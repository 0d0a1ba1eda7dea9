package org.chancery.bench.badday;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Every signature that the token made, whatever became of it. */
final class Ledger {
    /** The start of an ML-DSA signature is a hash, and so names it. */
    static final int HEAD_BYTES = 32;

    private static final int KEY_AT = 16;
    private static final int HEAD_AT = 48;
    private static final int ENTRY_BYTES = HEAD_AT + HEAD_BYTES;

    private final Path file;
    private long read;

    /** The key's {@code CKA_ID} and the head are in hex. A spoiled signature left the token with one bit wrong. */
    record Entry(Instant time, int replica, String key, String head, boolean spoiled) {}

    Ledger(Path file) throws IOException {
        this.file = Files.createFile(file);
    }

    Path file() {
        return file;
    }

    long size() {
        return file.toFile().length() / ENTRY_BYTES;
    }

    /** Those since the last call. */
    List<Entry> fresh() throws IOException {
        var entries = new ArrayList<Entry>();
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            in.skipNBytes(read * ENTRY_BYTES);
            for (long size = size(); read < size; read++) {
                entries.add(entry(in.readNBytes(ENTRY_BYTES)));
            }
        }
        return entries;
    }

    private static Entry entry(byte[] bytes) {
        ByteBuffer fields = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
        Instant time = Instant.ofEpochMilli(fields.getLong());
        int replica = fields.get();
        boolean spoiled = fields.get() != 0;
        String key = HexFormat.of().formatHex(bytes, KEY_AT, KEY_AT + fields.get());
        return new Entry(time, replica, key, HexFormat.of().formatHex(bytes, HEAD_AT, ENTRY_BYTES), spoiled);
    }
}
