package org.chancery.service.console;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How values read on a page. Times are in UTC, as in certificates. */
public final class Text {
    private static final DateTimeFormatter DATE = format("d MMM uuuu");
    private static final DateTimeFormatter DAY = format("d MMM");
    private static final DateTimeFormatter TIME = format("d MMM uuuu, HH:mm 'UTC'");
    private static final DateTimeFormatter SECOND = format("uuuu-MM-dd HH:mm:ss");

    private static final Pattern INSTANT =
            Pattern.compile("\\b\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d(\\.\\d{1,9})?Z");

    private Text() {}

    public static String date(Instant instant) {
        return DATE.format(instant);
    }

    public static String date(LocalDate date) {
        return DATE.format(date);
    }

    public static String day(LocalDate date) {
        return DAY.format(date);
    }

    public static String time(Instant instant) {
        return TIME.format(instant);
    }

    public static String second(Instant instant) {
        return SECOND.format(instant);
    }

    /** Such as "in 3 days" or "2 hours ago". */
    public static String relative(Instant instant, Instant now) {
        String span = span(Duration.between(now, instant).abs());
        return instant.isAfter(now) ? "in " + span : span + " ago";
    }

    /** In the largest unit of which there are at least two. */
    public static String span(Duration span) {
        if (span.toDays() >= 730) {
            return count(span.toDays() / 365, "year");
        } else if (span.toDays() >= 2) {
            return count(span.toDays(), "day");
        } else if (span.toHours() >= 2) {
            return count(span.toHours(), "hour");
        }
        return span.toMinutes() >= 2 ? count(span.toMinutes(), "minute") : count(span.toSeconds(), "second");
    }

    public static String number(long number) {
        return String.format(Locale.ENGLISH, "%,d", number);
    }

    /** With at most two decimals. */
    public static String decimal(double number) {
        return new DecimalFormat("#,##0.##", DecimalFormatSymbols.getInstance(Locale.ENGLISH)).format(number);
    }

    /** For nouns whose plural adds an s. */
    public static String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** A value, such as a state, with a capital. */
    public static String label(Object value) {
        String text = value.toString();
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    public static String sentence(String text) {
        return label(text.endsWith(".") || text.endsWith("?") ? text : text + ".");
    }

    /** A message of the service, with its times written as pages write them. */
    public static String prose(String message) {
        return INSTANT.matcher(message).replaceAll(found -> {
            try {
                return time(Instant.parse(found.group()));
            } catch (DateTimeParseException e) {
                return found.group();
            }
        });
    }

    /** For a text that is read more carefully one sentence at a time. */
    public static List<String> sentences(String text) {
        return List.of(text.split("(?<=\\.) (?=[A-Z])", 0));
    }

    /** As a field holds it. */
    public static String plain(@Nullable Object value) {
        return Objects.toString(value, "");
    }

    public static String list(Collection<?> values) {
        return values.stream().map(Object::toString).collect(Collectors.joining(", "));
    }

    /** Hex in groups of four, for reading aloud. */
    public static List<String> groups(String hex) {
        return IntStream.iterate(0, start -> start < hex.length(), start -> start + 4)
                .mapToObj(start -> hex.substring(start, Math.min(start + 4, hex.length())))
                .toList();
    }

    private static DateTimeFormatter format(String pattern) {
        return DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH).withZone(ZoneOffset.UTC);
    }
}
