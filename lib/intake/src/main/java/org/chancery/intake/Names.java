package org.chancery.intake;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.chancery.icao.mrz.Transliteration;
import org.chancery.intake.internal.Cells;

/** Names, for the MRZ and for DG11, and other free text. A refusal is an {@link IllegalArgumentException}. */
final class Names {
    private static final int LONGEST = 200;
    private static final int LONGEST_REMARK = 99;
    private static final Pattern LOST_LETTER = Pattern.compile("[?\\uFFFD\\p{Cc}\\p{Cs}]");
    private static final Pattern MRZ_SPELLING = Pattern.compile("[A-Za-z][A-Za-z< -]*");
    private static final Pattern PLACEHOLDER = Pattern.compile("(?i:n/a|\\(null\\))|NULL|NaN");

    private Names() {}

    static String transliterated(String text, Transliteration transliteration, Column ownSpelling) {
        String name = ungarbled(text, bounded(text));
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

    /** A name in any script, for which the sender gives the MRZ spelling. */
    static String asWritten(String text) {
        return legible(ungarbled(text, bounded(text)));
    }

    /** A place, an authority or an endorsement, in any script. */
    static String remark(String text) {
        String remark = Cells.clean(text);
        if (remark.length() > LONGEST_REMARK) {
            throw new IllegalArgumentException("the text has over " + LONGEST_REMARK + " characters");
        }
        if (PLACEHOLDER.matcher(remark).matches()) {
            throw new IllegalArgumentException("this is a placeholder; leave the cell empty");
        }
        return legible(ungarbled(text, remark));
    }

    private static String ungarbled(String raw, String clean) {
        if (isEncodedTwice(raw)) {
            throw new IllegalArgumentException("the text is garbled, as when UTF-8 is opened as Windows-1252;"
                    + " export it again from its source as UTF-8");
        }
        return clean;
    }

    private static String legible(String text) {
        if (LOST_LETTER.matcher(text).find()) {
            throw new IllegalArgumentException("the text has a question mark or a control character, often a letter"
                    + " lost when a file was saved in the wrong encoding; export it again as UTF-8");
        }
        return text;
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
