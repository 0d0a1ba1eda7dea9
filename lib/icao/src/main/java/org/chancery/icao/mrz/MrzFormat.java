package org.chancery.icao.mrz;

import java.util.regex.Pattern;

/** The three sizes of travel document. Each check throws an {@link IllegalArgumentException} that gives the rule. */
public enum MrzFormat {
    /** Cards (Doc 9303 Part 5). */
    TD1(3, 30),
    /** Larger cards (Part 6). */
    TD2(2, 36),
    /** Passports (Part 4). */
    TD3(2, 44);

    private static final Pattern NUMBER = Pattern.compile("[A-Z0-9]+(<[A-Z0-9]+)*");
    private static final Pattern OPTIONAL_DATA = Pattern.compile("[A-Z0-9<]*");

    private final int lines;
    private final int width;

    MrzFormat(int lines, int width) {
        this.lines = lines;
        this.width = width;
    }

    public void checkDocumentNumber(String number) {
        Layout layout = Layout.of(this);
        int field = layout.number().width();
        // A long number goes on in the optional data, before its check digit and a filler (note j of Parts 5 and 6).
        int most = this == TD3 ? field : field + layout.optional().width() - 2;
        if (number.length() > most) {
            throw new IllegalArgumentException("the document number has %d characters, and %s has room for %d"
                    .formatted(number.length(), this, most));
        }
        if (!NUMBER.matcher(number).matches()) {
            throw new IllegalArgumentException("a document number is made of the letters A to Z and digits");
        }
        if (number.indexOf('<', field) >= 0) {
            throw new IllegalArgumentException("a document number can have no separator after its ninth character");
        }
    }

    /** Checks the optional data, such as a personal number, which shares its field with a long document number. */
    public void checkOptionalData(String data, String documentNumber) {
        if (!OPTIONAL_DATA.matcher(data).matches()) {
            throw new IllegalArgumentException("the optional data is made of the letters A to Z and digits");
        }
        int room = Math.max(
                0, Layout.of(this).optional().width() - overflow(documentNumber).length());
        if (data.length() > room) {
            throw new IllegalArgumentException(
                    "the optional data has %d characters, and the MRZ has room for %d".formatted(data.length(), room));
        }
    }

    /** What a long document number puts at the start of the optional data. */
    String overflow(String number) {
        int field = Layout.of(this).number().width();
        return this == TD3 || number.length() <= field ? "" : number.substring(field) + CheckDigit.of(number) + "<";
    }

    int width() {
        return width;
    }

    int length() {
        return lines * width;
    }
}
