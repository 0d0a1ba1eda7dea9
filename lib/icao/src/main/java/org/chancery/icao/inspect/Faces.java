package org.chancery.icao.inspect;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.lds.Portrait;

/** The faces in DG2 (Doc 9303 Part 10, 4.7.2), each described by its image's own header. */
final class Faces {
    /** How JPEG, JPEG 2000 and a bare JPEG 2000 codestream begin. */
    private static final Pattern IMAGE_START =
            Pattern.compile("\\xFF\\xD8\\xFF|\\x00\\x00\\x00\\x0CjP  |\\xFF\\x4F\\xFF\\x51");

    private Faces() {}

    static List<String> describe(Element dg2) {
        return blocks(dg2)
                .map(block -> (block.isConstructed() ? "ISO/IEC 39794-5, " : "ISO/IEC 19794-5, ")
                        + image(block).map(Faces::describe).orElse("no JPEG or JPEG 2000 image"))
                .toList();
    }

    static Optional<Portrait> first(Element dg2) {
        return blocks(dg2).flatMap(block -> image(block).stream()).findFirst().map(Portrait::of);
    }

    /** The group holds a count and templates; a template holds a header and a biometric data block. */
    private static Stream<Element> blocks(Element dg2) {
        return dg2.only().children().stream()
                .filter(Element::isConstructed)
                .flatMap(template -> template.children().stream().skip(1));
    }

    private static Optional<byte[]> image(Element block) {
        for (Element leaf : leaves(block).toList()) {
            byte[] content = leaf.content();
            Matcher start = IMAGE_START.matcher(new String(content, StandardCharsets.ISO_8859_1));
            if (start.find()) {
                return Optional.of(Arrays.copyOfRange(content, start.start(), content.length));
            }
        }
        return Optional.empty();
    }

    private static String describe(byte[] image) {
        try {
            Portrait portrait = Portrait.of(image);
            String format = portrait.format() == Portrait.Format.JPEG ? "JPEG" : "JPEG 2000";
            return "%s, %d x %d pixels, %d bytes".formatted(format, portrait.width(), portrait.height(), image.length);
        } catch (IllegalArgumentException unfit) {
            return image.length + " bytes: " + unfit.getMessage();
        }
    }

    private static Stream<Element> leaves(Element element) {
        return element.isConstructed() ? element.children().stream().flatMap(Faces::leaves) : Stream.of(element);
    }
}
