package org.chancery.intake;

import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/**
 * Decides whether names that were decoded as Windows-1252 really are in it. Any bytes decode in any code page, but the
 * wrong one gives spellings that no Western language has: Dvořák comes out as Dvoøák, and Yıldız as Yýldýz.
 */
final class WesternNames {
    private static final String VOWEL = "[aeiouyáéíóúýäöü]";
    private static final String CONSONANT = "[b-df-hj-np-tv-xz]";

    private static final Pattern FOREIGN = anyOf(
            "[^\\p{ASCII}À-ÖØ-öø-ÿŠšŽžŒœŸ’‘´–ª]", // Polish and DOS letters fall on symbols
            "ª\\p{L}", // Romanian Ş
            "[À-ÿ]{4}|(?<!\\p{L})[À-ÿ]{2,}(?!\\p{L})", // Cyrillic, Greek, Hebrew and Arabic fill whole words
            "\\p{Ll}[ŠŽŸŒ]|[ŠŽŸŒ]\\p{Ll}(?<=\\p{L}..)", // Mac and DOS lower case falls on capitals
            "\\p{L}\\p{L}[’‘–](?!\\p{Lu})|\\p{Lu}’\\p{Ll}(?<![DLNMO]..)|‘\\p{Ll}", // and on punctuation
            "(?i:" + CONSONANT + ")š" + CONSONANT + "(?<!r..)"); // Mac ö

    // Letters that are vowels here and consonants in Central Europe (č ř ć ň ś ď), where a consonant would fit too.
    private static final Pattern PERHAPS_CENTRAL = anyOf(
            VOWEL + "[èøæòœ]", // Kovač
            "[èøæòï]" + VOWEL, // Dvořák
            CONSONANT + "[lr]è(k|$)", // Trčka
            "œ(?!u)", // Wiśniewski
            VOWEL + "ï$", // Buď
            "ì."); // Němec: the Italian ì ends a word
    private static final Pattern PERHAPS_TURKISH = Pattern.compile("[ýðþ]");

    // Spellings that those other code pages would make unpronounceable.
    private static final Pattern WESTERN = anyOf(
            CONSONANT + "[èøæåà]" + CONSONANT + "(?<!" + CONSONANT + "[lr]..)", // Hélène, Søren
            "^[øå]" + CONSONANT, // Åse
            "ñ" + VOWEL, // Muñoz
            "ão|õe", // João
            "[ao]ï[cs]"); // Anaïs
    private static final Pattern NOT_TURKISH = Pattern.compile("[áéíóú]");

    private long foreign;
    private long perhapsCentral;
    private long perhapsTurkish;
    private boolean western;
    private boolean notTurkish;

    void observe(String name, long row) {
        String lower = name.toLowerCase(Locale.ROOT);
        foreign = first(foreign, FOREIGN, name, row);
        perhapsCentral = first(perhapsCentral, PERHAPS_CENTRAL, lower, row);
        perhapsTurkish = first(perhapsTurkish, PERHAPS_TURKISH, lower, row);
        western |= WESTERN.matcher(lower).find();
        notTurkish |= NOT_TURKISH.matcher(lower).find();
    }

    /** A row whose name leaves the encoding in doubt. */
    OptionalLong doubtfulRow() {
        if (foreign > 0) {
            return OptionalLong.of(foreign);
        }
        if (perhapsCentral > 0 && !western) {
            return OptionalLong.of(perhapsCentral);
        }
        return perhapsTurkish > 0 && !notTurkish ? OptionalLong.of(perhapsTurkish) : OptionalLong.empty();
    }

    private static Pattern anyOf(String... spellings) {
        return Pattern.compile(String.join("|", spellings));
    }

    private static long first(long earlier, Pattern pattern, String name, long row) {
        return earlier == 0 && pattern.matcher(name).find() ? row : earlier;
    }
}
