package org.chancery.agent.chip;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.Function;
import net.sf.scuba.smartcards.CommandAPDU;
import net.sf.scuba.smartcards.ResponseAPDU;
import net.sf.scuba.tlv.TLVInputStream;
import net.sf.scuba.tlv.TLVUtil;
import org.chancery.agent.chip.ChipException.Kind;
import org.chancery.icao.lds.ElementaryFile;

/**
 * Reads a file block by block. JMRTD's own file system ends at offset 65,535, sets aside as much memory as a file's
 * header claims, up to 2 GB, and logs stack traces.
 *
 * @param link sends a command, in plain or under secure messaging
 */
record FileReading(Function<CommandAPDU, ResponseAPDU> link, int blockSize) {
    private static final int HEADER = 8;
    private static final int LONGEST_FILE = 16 << 20;

    /** Selects it by identifier, as not every chip has short ones. */
    byte[] whole(ElementaryFile file) throws IOException {
        int status = link.apply(Commands.select(file)).getSW();
        if (status != Commands.SUCCESS) {
            throw Commands.refusal("select it", status);
        }
        byte[] header = block(0, HEADER);
        int length = Header.of(header).end();
        var content = new ByteArrayOutputStream();
        content.write(header, 0, Math.min(header.length, length));
        while (content.size() < length) {
            int missing = length - content.size();
            byte[] block = block(content.size(), Math.min(blockSize, missing));
            content.write(block, 0, Math.min(block.length, missing));
        }
        return content.toByteArray();
    }

    /** Whether each data object in the field ends within it. */
    static boolean wellFormed(byte[] field) throws IOException {
        int end = 0;
        while (end < field.length) {
            end += Header.of(Arrays.copyOfRange(field, end, end + HEADER)).end();
        }
        return end == field.length;
    }

    /** One READ BINARY. It may give fewer bytes than were asked for, but not none. */
    private byte[] block(int offset, int length) throws IOException {
        boolean wrapped = offset > Commands.LAST_OFFSET_IN_HEADER;
        int expected = wrapped ? Math.min(blockSize, 1 + TLVUtil.getLengthLength(length) + length) : length;
        ResponseAPDU response = link.apply(Commands.read(offset, expected));
        if (response.getSW() != Commands.SUCCESS && response.getSW() != Commands.END_OF_FILE) {
            throw Commands.refusal("read it at offset " + offset, response.getSW());
        }
        byte[] block = wrapped && response.getNr() > 0 ? valueOf(response.getData()) : response.getData();
        if (block.length == 0) {
            throw new ChipException(Kind.DAMAGED, "it ends before its stated length");
        }
        return block;
    }

    /** What a data object wraps, or as much of that as came. */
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
                    throw new ChipException(Kind.DAMAGED, "its stated length is more than any chip holds");
                }
                int size = bytes.length - in.available();
                return new Header(size, size + length);
            }
        }
    }
}
