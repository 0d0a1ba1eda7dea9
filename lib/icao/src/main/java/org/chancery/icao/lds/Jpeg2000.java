package org.chancery.icao.lds;

import java.nio.ByteBuffer;
import org.chancery.icao.lds.Portrait.Header;

/** Follows a JPEG 2000 file's boxes and its codestream's markers (ITU-T T.800, Annexes I and A). */
final class Jpeg2000 {
    private static final int CODESTREAM_BOX = 0x6A703263; // "jp2c"
    private static final int START_THEN_SIZE = 0xFF4FFF51;
    private static final int START_OF_TILE_PART = 0xFF90;
    private static final int END_OF_CODESTREAM = 0xFFD9;

    private Jpeg2000() {}

    /** The dimensions are the codestream's, which is what gets decoded, whatever the header box says. */
    static Header fileHeader(ByteBuffer file) {
        while (true) {
            long length = unsigned(file);
            int type = file.getInt();
            long content = length == 0 ? file.remaining() : length == 1 ? file.getLong() - 16 : length - 8;
            ByteBuffer box = Portrait.take(file, content);
            if (type == CODESTREAM_BOX) {
                return codestreamHeader(box);
            }
        }
    }

    static Header codestreamHeader(ByteBuffer stream) {
        if (stream.getInt() != START_THEN_SIZE) {
            throw Portrait.damaged("a JPEG 2000 codestream without its size");
        }
        Header header = size(segment(stream));
        int marker = stream.getChar();
        while (marker != START_OF_TILE_PART) {
            segment(stream);
            marker = stream.getChar();
        }
        while (marker == START_OF_TILE_PART) {
            skipTilePart(stream);
            marker = stream.getChar();
        }
        if (marker != END_OF_CODESTREAM) {
            throw Portrait.damaged("a JPEG 2000 codestream cut short of its end marker");
        }
        return header;
    }

    private static Header size(ByteBuffer segment) {
        segment.getChar(); // capabilities
        long right = unsigned(segment);
        long bottom = unsigned(segment);
        long left = unsigned(segment);
        long top = unsigned(segment);
        Portrait.take(segment, 16); // the tile grid
        int components = segment.getChar();
        int bits = (segment.get() & 0x7F) + 1;
        return new Header(Portrait.Format.JPEG_2000, right - left, bottom - top, components, bits);
    }

    private static void skipTilePart(ByteBuffer stream) {
        ByteBuffer segment = segment(stream);
        segment.getChar(); // the tile's index
        long length = unsigned(segment);
        // The length counts from the marker; 0 means up to the end marker.
        Portrait.take(stream, length == 0 ? stream.remaining() - 2L : length - segment.capacity() - 4);
    }

    private static ByteBuffer segment(ByteBuffer stream) {
        return Portrait.take(stream, stream.getChar() - 2L);
    }

    private static long unsigned(ByteBuffer buffer) {
        return Integer.toUnsignedLong(buffer.getInt());
    }
}
