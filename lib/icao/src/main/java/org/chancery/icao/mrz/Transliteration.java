package org.chancery.icao.mrz;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Spells Latin and Cyrillic names for the MRZ (Doc 9303 Part 3, 4.6 and 6). */
public final class Transliteration {
    private static final Pattern SEPARATORS = Pattern.compile("[\\s\\p{Z}\\p{Pd}\\u2212,<]+");

    // Only punctuation that names do have. Anything else, such as ? or a pilcrow, is the trace of a wrong encoding.
    private static final Pattern OMITTED = Pattern.compile("['’‘`´ʼʻʾʿʹ′.·\"“”„«»()/!:;\\p{Cf}]");
    private static final Pattern MARKS = Pattern.compile("\\p{M}");

    // Where the standard offers a choice, these are the spellings that it lists first.
    private static final String LATIN = "Ä=AE Å=AA Ö=OE Ü=UE Æ=AE Ø=OE Œ=OE Ĳ=IJ Þ=TH ẞ=SS Ð=D Đ=D Ħ=H Ŀ=L Ł=L Ŋ=N Ŧ=T";

    // The standard omits Ь, Ћ and Ѓ: the first is dropped, the others are treated as Ч and Ғ.
    private static final String CYRILLIC = "А=A Б=B В=V Г=G Д=D Е=E Ё=E Ж=ZH З=Z И=I Й=I К=K Л=L М=M Н=N О=O П=P Р=R"
            + " С=S Т=T У=U Ф=F Х=KH Ц=TS Ч=CH Ш=SH Щ=SHCH Ъ=IE Ы=Y Э=E Ю=IU Я=IA Ђ=D Є=IE Ѕ=DZ І=I Ї=I Ј=J Љ=LJ Њ=NJ"
            + " Ќ=K Ў=U Џ=DZ Ѫ=U Ѵ=Y Ґ=G Ғ=G Һ=C Ь= Ћ=CH Ѓ=G";

    private static final Transliteration GENERAL = new Transliteration("", "");

    // The standard's table also gives H for the Serbian Г, which that language writes and speaks as G.
    private static final Map<String, Transliteration> NATIONAL = Map.of(
            "BLR", new Transliteration("Ё=IO Г=H", ""),
            "BGR", new Transliteration("Щ=SHT", ""),
            "SRB", new Transliteration("Ж=Z Х=H Ц=C Ч=C Ћ=C Ш=S", ""),
            "MKD", new Transliteration("Ќ=KJ Џ=DJ Х=H Ц=C Ғ=GJ Ѓ=GJ", ""),
            "UKR", new Transliteration("Г=H И=Y", "Є=YE Ї=YI Й=Y Ю=YU Я=YA"));

    private final Map<Integer, String> letters;
    private final Map<Integer, String> firstLetters;

    private Transliteration(String exceptions, String atTheStart) {
        letters = table(LATIN + " " + CYRILLIC + " " + exceptions);
        firstLetters = table(atTheStart);
    }

    /** The rules for a state's documents: Cyrillic is spelt by its language where the standard has exceptions. */
    public static Transliteration of(String issuingState) {
        return NATIONAL.getOrDefault(issuingState, GENERAL);
    }

    /**
     * One identifier, with a filler between its parts; empty if it has no letters.
     *
     * @throws IllegalArgumentException for digits, symbols and the letters of other scripts
     */
    public String spell(String name) {
        String capitals = Normalizer.normalize(name.toUpperCase(Locale.ROOT), Normalizer.Form.NFC);
        var identifier = new StringJoiner("<");
        SEPARATORS
                .splitAsStream(OMITTED.matcher(capitals).replaceAll(""))
                .map(this::spellPart)
                .filter(part -> !part.isEmpty())
                .forEach(identifier::add);
        return identifier.toString();
    }

    private String spellPart(String part) {
        var spelt = new StringBuilder();
        int[] characters = part.codePoints().toArray();
        for (int i = 0; i < characters.length; i++) {
            String first = i == 0 ? firstLetters.get(characters[i]) : null;
            spelt.append(first != null ? first : spellCharacter(characters[i]));
        }
        return spelt.toString();
    }

    private String spellCharacter(int character) {
        if (character >= 'A' && character <= 'Z') {
            return Character.toString(character);
        }
        String listed = letters.get(character);
        if (listed != null) {
            return listed;
        }
        String text = Character.toString(character);
        var form = Character.isLetter(character) ? Normalizer.Form.NFKD : Normalizer.Form.NFD;
        String bare = MARKS.matcher(Normalizer.normalize(text, form)).replaceAll("");
        if (bare.equals(text)) {
            throw new IllegalArgumentException("the name has " + describe(character) + ", which has no MRZ spelling");
        }
        var spelt = new StringBuilder();
        bare.toUpperCase(Locale.ROOT).codePoints().forEach(base -> spelt.append(spellCharacter(base)));
        return spelt.toString();
    }

    private static String describe(int character) {
        if (Character.isDigit(character)) {
            return "a digit";
        }
        if (character == '?' || character == 0xFFFD) {
            return "a question mark (often a letter lost when a file was saved in the wrong encoding)";
        }
        if (!Character.isLetter(character)) {
            return "a symbol or control character";
        }
        String script = Character.UnicodeScript.of(character).name();
        return "a letter of the " + script.charAt(0) + script.substring(1).toLowerCase(Locale.ROOT) + " script";
    }

    private static Map<Integer, String> table(String entries) {
        var table = new HashMap<Integer, String>();
        Pattern.compile(" ")
                .splitAsStream(entries)
                .filter(entry -> !entry.isEmpty())
                .forEach(entry -> table.put(entry.codePointAt(0), entry.substring(2)));
        return Map.copyOf(table);
    }
}
