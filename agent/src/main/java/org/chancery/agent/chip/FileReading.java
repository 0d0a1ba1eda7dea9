package org.chancery.agent.chip;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import net.sf.scuba.smartcards.CardServiceException;
import net.sf.scuba.tlv.TLVInputStream;

/**
 * Reads a file block by block. JMRTD's own file system sets aside as much memory as a file's header claims, up to 2 GB,
 * and logs stack traces, so a damaged chip must never reach it.
 */
final class FileReading {
    private static final int HEADER = 8;
    private static final int LONGEST_FILE = 1 << 20;

    /** One READ BINARY. It may return fewer bytes than were asked for. */
    interface Blocks {
        byte[] read(int offset, int length) throws CardServiceException, IOException;
    }

    private FileReading() {}

    static byte[] whole(Blocks blocks, int blockSize) throws CardServiceException, IOException {
        byte[] header = blocks.read(0, HEADER);
        int length = Header.of(header).end();
        var content = new ByteArrayOutputStream();
        content.write(header, 0, Math.min(header.length, length));
        while (content.size() < length) {
            int missing = length - content.size();
            byte[] block = blocks.read(content.size(), Math.min(blockSize, missing));
            if (block.length == 0) {
                throw new ChipException("it ends before its stated length");
            }
            content.write(block, 0, Math.min(block.length, missing));
        }
        return content.toByteArray();
    }

    /** What the data object in a response wraps, or as much of that as came. */
    static byte[] valueOf(byte[] object) throws IOException {
        Header header = Header.of(object);
        return Arrays.copyOfRange(object, header.size(), Math.min(object.length, header.end()));
    }

    private record Header(int size, int end) {
        static Header of(byte[] bytes) throws IOException {
            try (var in = new TLVInputStream(new ByteArrayInputStream(bytes))) {
                in.readTag();
                int length = in.readLength();
                if (length < 0 || length > LONGEST_FILE) {
                    throw new ChipException("its stated length is more than any chip holds");
                }
                int size = bytes.length - in.available();
                return new Header(size, size + length);
            }
        }
    }
}
