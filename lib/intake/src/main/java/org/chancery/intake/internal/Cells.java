package org.chancery.intake.internal;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Takes away what nobody sees in a cell. */
public final class Cells {
    // Between two letters of Persian or an Indic script, the joiners are part of the spelling.
    private static final String JOINER = "(?<=[\\p{L}\\p{M}&&[^\\p{IsLatin}\\p{IsCyrillic}]][\\u200C\\u200D])\\p{L}";
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\p{Cf}\\x1A](?!" + JOINER + ")"); // 1A ends a DOS text file
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
    private static final Pattern MARKS = Pattern.compile("\\p{M}");

    private Cells() {}

    /** Composed, with single plain spaces and none at the ends. */
    public static String clean(String cell) {
        String visible = INVISIBLE.matcher(cell).replaceAll("");
        return Normalizer.normalize(SPACES.matcher(visible).replaceAll(" ").strip(), Normalizer.Form.NFC);
    }

    /** In lower case and without accents, for comparing words. */
    public static String folded(String text) {
        return MARKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }
}
