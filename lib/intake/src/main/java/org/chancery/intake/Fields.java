package org.chancery.intake;

import java.text.Normalizer;
import java.time.LocalDate;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.chancery.icao.lds.Portrait;
import org.chancery.icao.mrz.BirthDate;
import org.chancery.icao.mrz.DocumentCode;
import org.chancery.icao.mrz.MrzFormat;
import org.chancery.icao.mrz.Sex;
import org.chancery.icao.mrz.States;

/** Reads single fields. A refusal is an {@link IllegalArgumentException} that does not repeat the value. */
final class Fields {
    private static final int MOST_PORTRAIT_MEGABYTES = 16;
    private static final int LONGEST_NUMBER = 100;

    private static final Pattern ISO_DATE = Pattern.compile("((?!0000)\\d{4}|XXXX)-(\\d\\d|XX)-(\\d\\d|XX)");
    private static final Pattern REFORMATTED_NUMBER =
            Pattern.compile("\\d([.,]\\d+E[+-]?|E[+-])\\d+|\\d+[.,]0{1,2}|\\d{1,3}([,.'’]\\d{3})+([.,]0{1,2})?|-\\d+");
    private static final Pattern PLACEHOLDER = Pattern.compile("N/A|NA|NAN|NULL|NONE");
    private static final Pattern SEPARATORS = Pattern.compile("[ ./\\p{Pd}]+");

    // As East Asian keyboards type letters and digits.
    private static final Pattern FULL_WIDTH = Pattern.compile("[０-９Ａ-Ｚａ-ｚ]+");

    private Fields() {}

    static String documentNumber(String text, MrzFormat format) {
        String number = number(required(text, "the document number"));
        format.checkDocumentNumber(number);
        return number;
    }

    static String personalNumber(String text, MrzFormat format, String documentNumber) {
        String number = number(text);
        format.checkOptionalData(number, documentNumber);
        return number;
    }

    /** Spaces and special characters become fillers (Doc 9303 Part 4, 4.2.2.2). */
    static String number(String text) {
        String number = capitals(text);
        if (number.length() > LONGEST_NUMBER) {
            throw new IllegalArgumentException("the number is far too long for the MRZ");
        }
        if (REFORMATTED_NUMBER.matcher(number).matches()) {
            throw new IllegalArgumentException("a spreadsheet has rewritten this as a quantity (scientific notation,"
                    + " decimals or thousands), which can lose digits; format the column as text and enter it again");
        }
        if (PLACEHOLDER.matcher(number).matches()) {
            throw new IllegalArgumentException(
                    "this is a placeholder; give the number, or leave an optional one empty");
        }
        return SEPARATORS.matcher(number).replaceAll("<").replaceFirst("<+$", "");
    }

    static DocumentCode documentCode(String text) {
        String code = capitals(text);
        return code.isEmpty() ? DocumentCode.ORDINARY_PASSPORT : new DocumentCode(code.replaceFirst("<$", ""));
    }

    static String nationality(String text) {
        return States.nationality(required(text, "the nationality"))
                .orElseThrow(() -> new IllegalArgumentException("the nationality must be a three-letter code of"
                        + " ISO 3166 or Doc 9303, such as FRA or UTO; D for Germany, XXA for a stateless person"));
    }

    static Sex sex(String text) {
        return switch (capitals(text)) {
            case "F", "FEMALE" -> Sex.FEMALE;
            case "M", "MALE" -> Sex.MALE;
            case "X", "<", "UNSPECIFIED" -> Sex.UNSPECIFIED;
            default -> throw new IllegalArgumentException("the sex must be F, M, or X for unspecified");
        };
    }

    /** A date with perhaps unknown parts. */
    static BirthDate date(String text) {
        Matcher date = ISO_DATE.matcher(required(text, "the date"));
        if (!date.matches()) {
            throw new IllegalArgumentException(
                    "write the date as YYYY-MM-DD, with X for each digit of an unknown part of a date of birth");
        }
        return new BirthDate(part(date.group(1)), part(date.group(2)), part(date.group(3)));
    }

    static LocalDate wholeDate(String text) {
        BirthDate date = date(text);
        if (date.year() == BirthDate.UNKNOWN || date.month() == BirthDate.UNKNOWN || date.day() == BirthDate.UNKNOWN) {
            throw new IllegalArgumentException("only a date of birth may have unknown parts");
        }
        return LocalDate.of(date.year(), date.month(), date.day());
    }

    static Portrait portrait(byte[] image) {
        if (image.length == 0) {
            throw new IllegalArgumentException("the portrait is missing or empty");
        }
        checkPortraitSize(image.length);
        return Portrait.of(image);
    }

    static void checkPortraitSize(long bytes) {
        if (bytes > MOST_PORTRAIT_MEGABYTES << 20) {
            throw new IllegalArgumentException("the portrait is over " + MOST_PORTRAIT_MEGABYTES
                    + " MB; a chip's portrait usually has 15 to 30 KB");
        }
    }

    private static int part(String digits) {
        return digits.startsWith("X") ? BirthDate.UNKNOWN : Integer.parseInt(digits);
    }

    private static String required(String text, String what) {
        String value = capitals(text);
        if (value.isEmpty()) {
            throw new IllegalArgumentException(what + " is missing");
        }
        return value;
    }

    private static String capitals(String text) {
        return FULL_WIDTH
                .matcher(Cells.clean(text))
                .replaceAll(wide -> Normalizer.normalize(wide.group(), Normalizer.Form.NFKC))
                .toUpperCase(Locale.ROOT);
    }
}
