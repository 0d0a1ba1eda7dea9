package org.chancery.icao.asn1.internal;

import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** ASN.1 times, to the second. */
public final class Times {
    private static final Pattern TIME =
            Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)(\\d\\d)(\\d\\d)(\\d\\d)?(?:[.,]\\d+)?(Z|[+-]\\d{4})?");
    private static final DateTimeFormatter GENERALIZED =
            DateTimeFormatter.ofPattern("uuuuMMddHHmmss'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final int FIRST_UTC_YEAR = 1950;
    private static final int LAST_UTC_YEAR = 2049;
    private static final int LAST_YEAR = 9999;

    private Times() {}

    /** Reads either type, also with fractions or an offset, or without seconds. */
    public static Instant read(Element time) {
        if (time.tag() == Tag.UTC_TIME) {
            String text = time.text();
            return parse(time, (text.compareTo("50") < 0 ? "20" : "19") + text);
        }
        return readGeneralized(time.expect(Tag.GENERALIZED_TIME));
    }

    /** Reads a GeneralizedTime under any tag. */
    public static Instant readGeneralized(Element time) {
        return parse(time, time.text());
    }

    private static Instant parse(Element time, String text) {
        Matcher parts = TIME.matcher(text);
        if (!parts.matches()) {
            throw time.fault("is not a time");
        }
        try {
            return LocalDateTime.of(
                            number(parts, 1),
                            number(parts, 2),
                            number(parts, 3),
                            number(parts, 4),
                            number(parts, 5),
                            number(parts, 6))
                    .toInstant(parts.group(7) == null ? ZoneOffset.UTC : ZoneOffset.of(parts.group(7)));
        } catch (DateTimeException e) {
            throw time.fault("is not a time in the calendar");
        }
    }

    private static int number(Matcher parts, int group) {
        return parts.group(group) == null ? 0 : Integer.parseInt(parts.group(group));
    }

    /** UTCTime through 2049, then GeneralizedTime (Doc 9303 Part 12, 7.1.1). */
    public static byte[] encode(Instant time) {
        int year = year(time);
        return year < FIRST_UTC_YEAR || year > LAST_UTC_YEAR
                ? encodeGeneralized(Tag.GENERALIZED_TIME, time)
                : Der.tagged(Tag.UTC_TIME, ascii(GENERALIZED.format(time).substring(2)));
    }

    public static byte[] encodeGeneralized(int tag, Instant time) {
        if (year(time) < 0 || year(time) > LAST_YEAR) {
            throw new IllegalArgumentException("The time " + time + " does not have a year of four digits");
        }
        return Der.tagged(tag, ascii(GENERALIZED.format(time)));
    }

    private static int year(Instant time) {
        return time.atOffset(ZoneOffset.UTC).getYear();
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
