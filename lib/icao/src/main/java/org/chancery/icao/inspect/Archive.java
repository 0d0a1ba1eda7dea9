package org.chancery.icao.inspect;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.chancery.icao.asn1.MalformedException;

/** Streams the members of a ZIP. Nothing is unpacked to disk, so their names are only text. */
final class Archive {
    private static final byte[] MAGIC = {'P', 'K'};
    private static final int MOST_MEMBERS = 500_000;

    /** Signatures and keys do not compress, so no real delivery comes near this. */
    private static final int MOST_GROWTH = 200;

    private static final long ALWAYS_ALLOWED = 64 << 20;

    interface Visitor {
        void member(String name, InputStream content) throws IOException;
    }

    private Archive() {}

    static boolean recognizes(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(MAGIC.length), MAGIC);
        }
    }

    static void read(Path file, Visitor visitor) throws IOException {
        var allowance = new AtomicLong(ALWAYS_ALLOWED + MOST_GROWTH * Files.size(file));
        // Any byte is valid in this character set. It serves for the names that are not marked as UTF-8.
        try (var zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
            if (zip.size() > MOST_MEMBERS) {
                throw new MalformedException("the ZIP has more than " + MOST_MEMBERS + " members");
            }
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.isDirectory() && !entry.getName().startsWith("__MACOSX/")) {
                    try (InputStream content = new Metered(zip.getInputStream(entry), entry, allowance)) {
                        visitor.member(entry.getName(), content);
                    }
                }
            }
        } catch (IOException e) {
            throw new MalformedException("the ZIP is cut short, damaged or encrypted: " + e.getMessage(), e);
        }
    }

    /** Counts what is really unpacked, since the stated sizes may lie, and compares the checksum at the end. */
    private static final class Metered extends FilterInputStream {
        private final CRC32 checksum = new CRC32();
        private final ZipEntry entry;
        private final AtomicLong allowance;

        Metered(InputStream content, ZipEntry entry, AtomicLong allowance) {
            super(content);
            this.entry = entry;
            this.allowance = allowance;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, length);
            if (allowance.addAndGet(-Math.max(count, 0)) < 0) {
                throw new ZipException("it unpacks to more than " + MOST_GROWTH + " times its size");
            }
            if (count > 0) {
                checksum.update(buffer, offset, count);
            } else if (count < 0 && checksum.getValue() != entry.getCrc()) {
                throw new ZipException(entry.getName() + " does not match its checksum");
            }
            return count;
        }
    }
}
