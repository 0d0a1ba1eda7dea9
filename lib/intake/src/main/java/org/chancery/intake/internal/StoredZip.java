package org.chancery.intake.internal;

import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import org.chancery.intake.internal.scratch.Scratch;

/**
 * The records of a ZIP64 archive without compression (APPNOTE 4.3 and 4.5.3). The JDK's writer and that of Commons
 * Compress keep every entry in memory for the directory at the end; this one keeps the directory in a scratch file.
 */
public final class StoredZip implements AutoCloseable {
    /** Also what a field holds whose value is in the ZIP64 records. */
    public static final long LONGEST_ENTRY = 0xFFFFFFFFL;

    private static final short VERSION = 45;
    private static final short FIRST_DAY_OF_1980 = 0x21;

    private final Scratch directory = Scratch.create();
    private long offset;
    private long entries;

    public byte[] entry(String name, byte[] content) {
        var checksum = new CRC32();
        checksum.update(content);
        byte[] header = header(name, content.length, checksum.getValue());
        return record(header.length + content.length).put(header).put(content).array();
    }

    /** What goes before an entry's content, which the caller must send next. */
    public byte[] header(String name, long length, long checksum) {
        byte[] path = name.getBytes(StandardCharsets.US_ASCII);
        byte[] common = record(24)
                .putShort(VERSION)
                .putShort((short) 0) // flags
                .putShort((short) 0) // method
                .putShort((short) 0) // time
                .putShort(FIRST_DAY_OF_1980)
                .putInt((int) checksum)
                .putInt((int) length)
                .putInt((int) length)
                .putShort((short) path.length)
                .array();
        directory.append(record(46 + path.length + 12)
                .putInt(0x02014B50)
                .putShort(VERSION)
                .put(common)
                .putShort((short) 12) // the extra field's length
                .put(new byte[10]) // comment, disk and attributes
                .putInt((int) LONGEST_ENTRY)
                .put(path)
                .putShort((short) 1) // ZIP64, with the offset alone
                .putShort((short) Long.BYTES)
                .putLong(offset)
                .array());
        byte[] header = record(30 + path.length)
                .putInt(0x04034B50)
                .put(common)
                .putShort((short) 0)
                .put(path)
                .array();
        offset += header.length + length;
        entries++;
        return header;
    }

    /** What ends the archive. */
    public InputStream directory() {
        long size = directory.size();
        directory.append(record(56 + 20 + 22)
                .putInt(0x06064B50)
                .putLong(44)
                .putShort(VERSION)
                .putShort(VERSION)
                .putLong(0) // disks
                .putLong(entries)
                .putLong(entries)
                .putLong(size)
                .putLong(offset)
                .putInt(0x07064B50) // where that record is
                .putInt(0)
                .putLong(offset + size)
                .putInt(1)
                .putInt(0x06054B50) // the older record, whose counts, size and offset all refer to it
                .putInt(0)
                .putInt(-1)
                .putLong(-1)
                .array());
        return directory.read();
    }

    private static ByteBuffer record(int length) {
        return ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public void close() {
        directory.close();
    }
}
