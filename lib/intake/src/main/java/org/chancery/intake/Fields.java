package org.chancery.intake;

import java.text.Normalizer;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.lds.Portrait;
import org.chancery.icao.mrz.BirthDate;
import org.chancery.icao.mrz.DocumentCode;
import org.chancery.icao.mrz.MrzFormat;
import org.chancery.icao.mrz.Sex;
import org.chancery.icao.mrz.States;
import org.chancery.intake.internal.Cells;

/** Reads single fields. A refusal is an {@link IllegalArgumentException} that does not repeat the value. */
final class Fields {
    static final int EARLIEST_BIRTH_YEAR = 1900;

    /** Beyond this, the MRZ's two-digit year would read as the past. */
    private static final int LONGEST_VALIDITY_YEARS = 50;

    /** An empty date is 1900-01-00 in Excel and 1900-01-01 in SQL Server. In an MRZ, either would read as 2000. */
    private static final LocalDate DAY_ZERO = LocalDate.of(1900, 1, 1);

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

    /** TD3 for a passport, and TD1 for a card unless TD2 is asked for. */
    static MrzFormat format(String text, DocumentCode code) {
        String name = capitals(text).replace(" ", "").replace("-", "");
        if (code.isPassport() && (name.isEmpty() || name.equals("TD3"))) {
            return MrzFormat.TD3;
        }
        if (!code.isPassport() && name.matches("|TD1|TD2")) {
            return name.equals("TD2") ? MrzFormat.TD2 : MrzFormat.TD1;
        }
        throw new IllegalArgumentException(
                "a passport's MRZ is TD3; TD1 and TD2 are for cards, whose document code starts with A, C or I");
    }

    static String issuingState(String text, String own) {
        return States.issuer(capitals(text))
                .filter(own::equals)
                .orElseThrow(() -> new IllegalArgumentException(otherState(own)));
    }

    static String otherState(String own) {
        return "the issuing state must be " + own + ", for which this batch is signed";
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

    // A birth is never after today and an expiry always is, so the two are in order.
    static BirthDate birth(String text, LocalDate today) {
        BirthDate birth = date(text);
        birth.earliest().ifPresent(earliest -> {
            if (earliest.isAfter(today)) {
                throw new IllegalArgumentException("the date of birth is in the future");
            }
            if (earliest.getYear() < EARLIEST_BIRTH_YEAR) {
                throw new IllegalArgumentException("the date of birth is before " + EARLIEST_BIRTH_YEAR);
            }
            if (earliest.equals(DAY_ZERO)) {
                throw new IllegalArgumentException("this is what a spreadsheet or a database shows for an empty date;"
                        + " give the date of birth, or XXXX-XX-XX if it is unknown");
            }
        });
        return birth;
    }

    static LocalDate expiry(LocalDate expiry, LocalDate today) {
        if (!expiry.isAfter(today)) {
            throw new IllegalArgumentException("the date of expiry must be after today, " + today);
        }
        if (expiry.isAfter(today.plusYears(LONGEST_VALIDITY_YEARS))) {
            throw new IllegalArgumentException("the date of expiry is over " + LONGEST_VALIDITY_YEARS
                    + " years away, which the MRZ's two-digit year cannot show");
        }
        return expiry;
    }

    static LocalDate issue(String text, Optional<BirthDate> birth, Optional<LocalDate> expiry) {
        LocalDate issue = wholeDate(text);
        if (birth.flatMap(BirthDate::earliest).filter(issue::isBefore).isPresent()) {
            throw new IllegalArgumentException("the date of issue is before the date of birth");
        }
        if (expiry.filter(last -> !issue.isBefore(last)).isPresent()) {
            throw new IllegalArgumentException("the date of issue must be before the date of expiry");
        }
        return issue;
    }

    static Portrait portrait(byte[] image) {
        if (image.length == 0) {
            throw new IllegalArgumentException("the portrait is missing or empty");
        }
        if (image.length > Limits.FILE_BYTES) {
            throw new IllegalArgumentException("the portrait is over 16 MB; a chip's portrait usually has 15 to 30 KB");
        }
        return Portrait.of(image);
    }

    static byte[] dataGroup(ElementaryFile file, byte[] bytes) {
        if (bytes.length > Limits.FILE_BYTES) {
            throw new IllegalArgumentException("the file is over 16 MB, which no chip holds");
        }
        Lds.outlineFault(file, bytes).ifPresent(fault -> {
            throw new IllegalArgumentException(fault);
        });
        return bytes;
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

    static String capitals(String text) {
        return FULL_WIDTH
                .matcher(Cells.clean(text))
                .replaceAll(wide -> Normalizer.normalize(wide.group(), Normalizer.Form.NFKC))
                .toUpperCase(Locale.ROOT);
    }
}
