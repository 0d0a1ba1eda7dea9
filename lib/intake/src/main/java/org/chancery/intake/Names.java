package org.chancery.intake;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.chancery.icao.mrz.Transliteration;

/** A surname or the given names to MRZ spelling. A refusal is an {@link IllegalArgumentException}. */
final class Names {
    private static final int LONGEST = 200;
    private static final Pattern MRZ_SPELLING = Pattern.compile("[A-Za-z][A-Za-z< -]*");
    private static final Pattern PLACEHOLDER = Pattern.compile("(?i:n/a|\\(null\\))|NULL|NaN");

    private Names() {}

    static String transliterated(String text, Transliteration transliteration, Column ownSpelling) {
        String name = bounded(text);
        if (isEncodedTwice(text)) {
            throw new IllegalArgumentException("the name is garbled, as when UTF-8 is opened as Windows-1252;"
                    + " export it again from its source as UTF-8");
        }
        try {
            String spelt = transliteration.spell(name);
            if (PLACEHOLDER.matcher(name).matches() || (spelt.isEmpty() && !name.isEmpty())) {
                throw new IllegalArgumentException("this looks like a placeholder for a missing name");
            }
            return spelt;
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    e.getMessage() + "; correct it, or give the MRZ spelling in " + ownSpelling, e);
        }
    }

    /** The sender's own spelling, in which nothing is changed but case and separators. */
    static String asSpelt(String text, Transliteration transliteration) {
        String name = bounded(text);
        if (!MRZ_SPELLING.matcher(name).matches()
                || name.replaceFirst("<+$", "").contains("<<")) {
            throw new IllegalArgumentException(
                    "an MRZ spelling has only the letters A to Z, with a space, a hyphen or one < between its parts");
        }
        return transliteration.spell(name);
    }

    private static String bounded(String text) {
        String name = Cells.clean(text);
        if (name.length() > LONGEST) {
            throw new IllegalArgumentException("the name has over " + LONGEST + " characters");
        }
        return name;
    }

    /** Whether the accents, as Windows-1252 bytes, happen to be UTF-8 for the letters of some other name. */
    private static boolean isEncodedTwice(String name) {
        if (name.chars().allMatch(c -> c < 0x80)
                || !Encodings.WINDOWS_1252.newEncoder().canEncode(name)) {
            return false;
        }
        try {
            var bytes = ByteBuffer.wrap(name.getBytes(Encodings.WINDOWS_1252));
            // Only Latin, Cyrillic and punctuation count: the ÚŠ of a real MATÚŠ is UTF-8 for an Arabic letter.
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(bytes)
                    .chars()
                    .allMatch(c -> c < 0x250 || (c >= 0x400 && c < 0x500) || (c >= 0x1E00 && c < 0x2070));
        } catch (CharacterCodingException e) {
            return false;
        }
    }
}
