package org.chancery.icao.lds;

import java.nio.ByteBuffer;
import org.chancery.icao.lds.Portrait.Header;

/** Follows a JPEG file's markers (ITU-T T.81, Annex B). Bytes after the end marker, as cameras add them, may stay. */
final class Jpeg {
    private static final int BASELINE = 0xC0;
    private static final int PROGRESSIVE = 0xC2;
    private static final int HUFFMAN_TABLES = 0xC4;
    private static final int LAST_FRAME_KIND = 0xCF;
    private static final int FIRST_RESTART = 0xD0;
    private static final int LAST_RESTART = 0xD7;
    private static final int END_OF_IMAGE = 0xD9;
    private static final int START_OF_SCAN = 0xDA;

    private Jpeg() {}

    static Header header(ByteBuffer image) {
        image.position(2);
        Header header = null;
        boolean scanned = false;
        for (int marker = nextMarker(image); marker != END_OF_IMAGE; marker = nextMarker(image)) {
            ByteBuffer segment = Portrait.take(image, image.getChar() - 2L);
            if (marker >= BASELINE && marker <= LAST_FRAME_KIND && marker != HUFFMAN_TABLES) {
                header = frame(marker, segment);
            }
            scanned |= marker == START_OF_SCAN && header != null;
        }
        if (header == null || !scanned) {
            throw Portrait.damaged("a JPEG without image data");
        }
        return header;
    }

    /** Passes over coded data, in which FF is followed only by 00 or a restart marker, and over FF as padding. */
    private static int nextMarker(ByteBuffer image) {
        int previous = 0;
        while (true) {
            int next = Byte.toUnsignedInt(image.get());
            if (previous == 0xFF && next != 0 && next != 0xFF && (next < FIRST_RESTART || next > LAST_RESTART)) {
                return next;
            }
            previous = next;
        }
    }

    private static Header frame(int marker, ByteBuffer segment) {
        int bits = Byte.toUnsignedInt(segment.get());
        if (marker > PROGRESSIVE || bits != 8) {
            throw new IllegalArgumentException("the portrait is a lossless, arithmetic or 12-bit JPEG,"
                    + " which few readers can show; save it as a baseline JPEG");
        }
        int height = segment.getChar();
        int width = segment.getChar();
        return new Header(Portrait.Format.JPEG, width, height, Byte.toUnsignedInt(segment.get()), bits);
    }
}
