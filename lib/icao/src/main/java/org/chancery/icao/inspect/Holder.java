package org.chancery.icao.inspect;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.bouncycastle.util.Pack;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.lds.Portrait;
import org.chancery.icao.mrz.Mrz;

/**
 * What a chip's files say of the holder, whether or not they are authentic. What is absent or damaged is left out.
 *
 * @param fullName from DG11, in its own script, with a comma after the surname
 * @param faces a description of each image in DG2
 */
public record Holder(Optional<Mrz> mrz, Optional<String> fullName, List<String> faces) {
    private static final int FULL_NAME = 0x5F0E;

    public static Holder of(DocumentFiles files) {
        return new Holder(
                read(files, ElementaryFile.DG1, Lds::mrz),
                read(files, ElementaryFile.DG11, Holder::fullName).filter(name -> !name.isEmpty()),
                read(files, ElementaryFile.DG2, dg2 -> Faces.describe(Element.atStartOf(dg2)))
                        .orElse(List.of()));
    }

    /** The first image in DG2, if it is a sound one. */
    public static Optional<Portrait> portrait(DocumentFiles files) {
        return read(files, ElementaryFile.DG2, dg2 -> Faces.first(Element.atStartOf(dg2)))
                .flatMap(found -> found);
    }

    private static <T> Optional<T> read(DocumentFiles files, ElementaryFile file, Function<byte[], T> reader) {
        try {
            return files.find(file).map(reader);
        } catch (IllegalArgumentException damaged) {
            return Optional.empty();
        }
    }

    private static String fullName(byte[] dg11) {
        return Element.atStartOf(dg11).children().stream()
                .filter(field -> Pack.bigEndianToShort(field.encoded(), 0) == FULL_NAME)
                .map(field -> new String(field.content(), StandardCharsets.UTF_8))
                .map(name ->
                        name.replaceFirst("<<(?=[^<])", ", ").replace('<', ' ').strip())
                .findFirst()
                .orElse("");
    }

    @Override
    public String toString() {
        return "Holder[withheld]";
    }
}
