package org.chancery.icao.lds;

import java.util.ArrayList;
import java.util.List;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.internal.Element;

/**
 * What EF.COM says (Doc 9303 Part 10, 4.6.1).
 *
 * @param lds such as {@code 0108}
 * @param unicode such as {@code 040000}
 */
public record Directory(String lds, String unicode, List<ElementaryFile> dataGroups) {
    public Directory {
        dataGroups = List.copyOf(dataGroups);
    }

    /** Throws a {@link MalformedException} unless the file is an EF.COM that lists data groups alone. */
    public static Directory read(byte[] com) {
        Element whole = Element.atStartOf(com).expect(ElementaryFile.COM.tag());
        List<Element> fields = whole.children();
        if (fields.size() != 3) {
            throw whole.fault("has " + fields.size() + " members where three belong");
        }
        var listed = new ArrayList<ElementaryFile>();
        for (byte tag : fields.getLast().content()) {
            listed.add(ElementaryFile.ofTag(Byte.toUnsignedInt(tag))
                    .filter(ElementaryFile::isDataGroup)
                    .orElseThrow(() -> fields.getLast().fault("lists a tag that no data group has")));
        }
        return new Directory(fields.get(0).text(), fields.get(1).text(), listed);
    }
}
