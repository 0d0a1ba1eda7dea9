package org.chancery.icao.mrz;

import java.time.LocalDate;
import java.util.regex.Pattern;

/** A document code that may be issued, without fillers: {@code PP}, {@code P}, {@code ID}. */
public record DocumentCode(String value) {
    // Doc 9303 Part 4, 4.4; Part 5, note k.
    private static final Pattern PASSPORT = Pattern.compile("P[PEDORTSLMU]?");
    private static final Pattern CARD = Pattern.compile("(?!AI)[ACI][A-UW-Z]?");

    /** From this day on, no passport is issued with the plain {@code P}. */
    public static final LocalDate SECOND_LETTER_REQUIRED = LocalDate.of(2028, 1, 1);

    /** By this day, every passport with the plain {@code P} has expired. */
    public static final LocalDate SINGLE_LETTER_WITHDRAWN = LocalDate.of(2038, 1, 1);

    public static final DocumentCode ORDINARY_PASSPORT = new DocumentCode("PP");

    public DocumentCode {
        if (!PASSPORT.matcher(value).matches() && !CARD.matcher(value).matches()) {
            throw new IllegalArgumentException("a passport's code is PP, PE, PD, PO, PR, PT, PS, PL, PM or PU;"
                    + " a card's is A, C or I with at most one more letter, never V, and is not AI");
        }
    }

    /** Whether Doc 9303 lists the code for passports. */
    public static boolean isListedForPassports(String code) {
        return PASSPORT.matcher(code).matches();
    }

    public boolean isPassport() {
        return value.startsWith("P");
    }

    /** Refuses the plain {@code P} where the dates of Doc 9303 Part 4, 4.4 bar it. */
    public void checkDates(LocalDate issue, LocalDate expiry) {
        if (value.equals("P")
                && !(issue.isBefore(SECOND_LETTER_REQUIRED) && expiry.isBefore(SINGLE_LETTER_WITHDRAWN))) {
            throw new IllegalArgumentException(
                    "a passport issued from 2028, or valid into 2038, needs a two-letter code such as PP");
        }
    }
}
