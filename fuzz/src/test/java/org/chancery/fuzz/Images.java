package org.chancery.fuzz;

import java.util.HexFormat;
import java.util.List;

/** The smallest images that have a whole structure, so that mutations fall on the structure and not on pixels. */
public final class Images {
    private static final String JPEG = "ffd8 ffe0 0010 4a46494600 0101 00 0001 0001 0000"
            + " ffc0 0011 08 0140 00f0 03 011100 021100 031100 ffda 000c 03 0100 0200 0300 003f00 12ff0034 ffd9";
    private static final String CODESTREAM = "ff4f ff51 0029 0000 000000f0 00000140 00000000 00000000"
            + " 000000f0 00000140 00000000 00000000 0001 070101 ff90 000a 0000 00000010 00 01 ff93 1234 ffd9";
    private static final String JP2_BOXES = "0000000c 6a502020 0d0a870a 00000014 66747970 6a703220 00000000 6a703220"
            + " 0000001e 6a703268 00000016 69686472 00000140 000000f0 0001 07 07 00 00 00000000 6a703263";

    private Images() {}

    public static byte[] jpeg() {
        return hex(JPEG);
    }

    public static List<byte[]> all() {
        return List.of(jpeg(), hex(CODESTREAM), hex(JP2_BOXES + CODESTREAM));
    }

    private static byte[] hex(String spaced) {
        return HexFormat.of().parseHex(spaced.replace(" ", ""));
    }
}
