package org.chancery.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.chancery.intake.internal.ZipPaths;
import org.chancery.intake.internal.scratch.Pieces;
import org.jspecify.annotations.Nullable;

/**
 * The files of a ZIP as it streams by. One that escapes its folder, unpacks without end or is damaged is refused as soon
 * as that shows. A message gives an entry's number, since its name is often a holder's.
 */
final class ZipEntries implements Closeable {
    // What Windows writes names in, where it does not mark them as UTF-8.
    private static final String WINDOWS_NAMES = "IBM850";
    // Windows turns to Deflate64 for large archives.
    private static final Set<Integer> METHODS =
            Set.of(ZipMethod.STORED.getCode(), ZipMethod.DEFLATED.getCode(), ZipMethod.ENHANCED_DEFLATED.getCode());
    private static final int PIECE = 1 << 15;
    private static final int SIGNATURE_BYTES = 4096;

    private final String name;
    private final Arrival arrival;
    private final ZipArchiveInputStream zip;
    private final CRC32 checksum = new CRC32();
    private final byte[] buffer = new byte[PIECE];
    private @Nullable ZipArchiveEntry entry;
    private int number;
    private long unpacked;

    ZipEntries(String name, InputStream bytes) throws IOException {
        var buffered = new BufferedInputStream(bytes, PIECE);
        buffered.mark(SIGNATURE_BYTES);
        String start = new String(buffered.readNBytes(SIGNATURE_BYTES), ISO_8859_1);
        buffered.reset();
        if (!start.startsWith("PK")) {
            throw Encodings.isOldWorkbook(start)
                    ? Encodings.workbook(name)
                    : new BatchFileException(name, "this is not a ZIP; put the CSV file and its portraits into one");
        }
        this.name = name;
        this.arrival = new Arrival(buffered);
        this.zip = new ZipArchiveInputStream(arrival, WINDOWS_NAMES) {
            // An optional library, which would be loaded before the entry's method can be refused.
            @Override
            protected InputStream createZstdInputStream(InputStream packed) {
                return InputStream.nullInputStream();
            }
        };
    }

    /** The next file's path, in one spelling. Empty once the whole stream is read. */
    Optional<String> nextFile() throws IOException {
        for (ZipArchiveEntry next = advance(); next != null; next = advance()) {
            if (++number > Limits.ZIP_ENTRIES) {
                throw BatchFileException.tooLarge(name, "the ZIP has over 6,000,000 entries; split the batch");
            }
            String written = nameOf(next);
            String path = ZipPaths.resolve("", written)
                    .orElseThrow(() -> refusal("leads out of the ZIP's folder, by .. or an absolute path"));
            if (next.getGeneralPurposeBit().usesEncryption()) {
                throw refusal("has a password; pack it without one, and seal the batch to protect it");
            }
            if (!METHODS.contains(next.getMethod()) || !zip.canReadEntryData(next)) {
                throw refusal("is packed in an unusual way; pack it again with Deflate");
            }
            if (!written.endsWith("/") && !written.endsWith("\\")) {
                return Optional.of(path);
            }
        }
        arrival.skipRest();
        // A ZIP that is cut between two entries differs from a whole one only by its last record.
        if (!arrival.hasEndRecord()) {
            throw damaged();
        }
        return Optional.empty();
    }

    /** What is left of the current file. */
    InputStream content() {
        return new Pieces() {
            @Override
            protected byte[] nextPiece() throws IOException {
                return Arrays.copyOf(buffer, unpackPiece());
            }
        };
    }

    BatchFileException refusal(String fault) {
        return new BatchFileException(name, "entry " + number + " of the ZIP " + fault);
    }

    private @Nullable ZipArchiveEntry advance() throws IOException {
        ZipArchiveEntry previous = entry;
        if (previous != null) {
            content().transferTo(OutputStream.nullOutputStream());
        }
        try {
            entry = zip.getNextEntry();
        } catch (UncheckedIOException notFetched) {
            throw notFetched;
        } catch (IOException | RuntimeException e) {
            throw damaged();
        }
        // Only now is the checksum known of an entry that has it after its content.
        if (previous != null && previous.getCrc() != checksum.getValue()) {
            throw refusal("is damaged: its checksum is wrong; copy or pack it again");
        }
        checksum.reset();
        return entry;
    }

    private int unpackPiece() throws BatchFileException {
        int count;
        try {
            count = zip.readNBytes(buffer, 0, buffer.length);
        } catch (UncheckedIOException notFetched) {
            throw notFetched;
        } catch (IOException | RuntimeException e) {
            throw damaged();
        }
        checksum.update(buffer, 0, count);
        unpacked += count;
        if (unpacked > Limits.ZIP_ALLOWANCE + Limits.ZIP_RATIO * arrival.count) {
            throw BatchFileException.tooLarge(
                    name,
                    "entry " + number + " of the ZIP unpacks to over 100 times its size, as no batch does;"
                            + " if it is sound, pack it without compression");
        }
        if (Math.max(unpacked, arrival.count) > Limits.BATCH_BYTES) {
            throw BatchFileException.tooLarge(name, "the ZIP holds over 256 GB; split the batch");
        }
        return count;
    }

    /** macOS and Info-ZIP write names in UTF-8 without saying so. */
    private static String nameOf(ZipArchiveEntry entry) {
        try {
            return UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(entry.getRawName()))
                    .toString();
        } catch (CharacterCodingException e) {
            return entry.getName();
        }
    }

    private BatchFileException damaged() {
        return new BatchFileException(name, "the ZIP is cut short or damaged, near entry " + Math.max(1, number));
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    /** Counts the packed bytes, and keeps a failure to fetch them apart from a fault in them. */
    private static final class Arrival extends InputStream {
        private static final int END_RECORD = 0x504B0506;
        private static final int END_RECORD_WITH_LONGEST_COMMENT = 22 + 0xFFFF;

        private final InputStream bytes;
        private long count;
        private int lastFour;
        private long endRecordAt = -END_RECORD_WITH_LONGEST_COMMENT;

        Arrival(InputStream bytes) {
            this.bytes = bytes;
        }

        @Override
        public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] into, int offset, int length) {
            try {
                int read = bytes.read(into, offset, length);
                for (int i = 0; i < read; i++) {
                    lastFour = (lastFour << Byte.SIZE) | Byte.toUnsignedInt(into[offset + i]);
                    if (lastFour == END_RECORD) {
                        endRecordAt = count + i;
                    }
                }
                count += Math.max(0, read);
                return read;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        boolean hasEndRecord() {
            return count - endRecordAt < END_RECORD_WITH_LONGEST_COMMENT;
        }

        void skipRest() throws IOException {
            transferTo(OutputStream.nullOutputStream());
        }
    }
}
