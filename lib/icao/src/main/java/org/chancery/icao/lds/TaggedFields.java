package org.chancery.icao.lds;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import org.chancery.icao.asn1.internal.Der;

/** The form of DG11 and DG12: a list of the tags that are present, then each field in UTF-8. */
final class TaggedFields {
    private static final int TAG_LIST = 0x5C;

    private final ByteArrayOutputStream tags = new ByteArrayOutputStream();
    private final ByteArrayOutputStream fields = new ByteArrayOutputStream();

    /** Adds a field under its two-byte tag, unless it is empty. */
    TaggedFields add(int tag, String text) {
        if (!text.isEmpty()) {
            tags.write(tag >> Byte.SIZE);
            tags.write(tag);
            fields.write(tag >> Byte.SIZE);
            fields.writeBytes(Der.tagged(tag & 0xFF, text.getBytes(UTF_8)));
        }
        return this;
    }

    byte[] as(ElementaryFile file) {
        return Der.tagged(file.tag(), Der.tagged(TAG_LIST, tags.toByteArray()), fields.toByteArray());
    }
}
