package org.chancery.intake;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.chancery.intake.WrittenDate.Plain;
import org.chancery.intake.WrittenDate.ShortYear;
import org.chancery.intake.WrittenDate.Unreadable;
import org.chancery.intake.WrittenDate.YearLast;
import org.jspecify.annotations.Nullable;

/** Reads one file's dates, once it has seen them all and so knows whether day or month comes first. */
final class FileDates {
    private static final int THIS_CENTURY = 2000;

    private static final Pattern STATED_IN_TITLE = Pattern.compile("(?i)\\((dd?|mm?)([./-])(?:dd?|mm?)\\2y{4}\\)");

    private final @Nullable DateOrder stated;
    private final @Nullable Integer birthsFrom;
    // By separator: 25.12.1990 says nothing about 03/04/1990, which someone else typed.
    private final Map<String, Set<DateOrder>> evidence = new HashMap<>();

    FileDates(@Nullable DateOrder stated, @Nullable Integer birthsFrom) {
        this.stated = stated;
        this.birthsFrom = birthsFrom;
    }

    void observe(String cell) {
        if (WrittenDate.of(cell) instanceof YearLast date) {
            date.evidentOrder()
                    .ifPresent(order -> evidence.computeIfAbsent(date.separator(), _ -> EnumSet.noneOf(DateOrder.class))
                            .add(order));
        }
    }

    /** A title such as {@code Born (MM/DD/YYYY)} shows an order as a date does. */
    void observeTitle(String title) {
        Matcher form = STATED_IN_TITLE.matcher(title);
        if (form.find()) {
            boolean dayFirst = form.group(1).toLowerCase(Locale.ROOT).startsWith("d");
            observe(String.join(form.group(2), dayFirst ? "13" : "01", dayFirst ? "01" : "13", "2000"));
        }
    }

    /** The date as YYYY-MM-DD, not yet checked against the calendar. Throws {@link IllegalArgumentException}. */
    String iso(String cell, Column column) {
        return switch (WrittenDate.of(cell)) {
            case Plain date -> date.iso();
            case YearLast date -> date.in(order(date)).iso();
            case ShortYear date -> widened(date, column).iso();
            case Unreadable(String reason) -> throw new IllegalArgumentException(reason);
        };
    }

    /** No other date in the file can show where such a year stands, or its century. */
    private Plain widened(ShortYear date, Column column) {
        if (column == Column.DATE_OF_BIRTH) {
            if (stated == null || birthsFrom == null) {
                throw new IllegalArgumentException("a two-digit year tells neither its century nor its place; write the"
                        + " date as YYYY-MM-DD, or give both --date-order (dmy, mdy or ymd) and --births-from YEAR");
            }
            return date.in(stated, birthsFrom);
        }
        if (stated == null) {
            throw new IllegalArgumentException("a two-digit year cannot be told from a day; write the date as"
                    + " YYYY-MM-DD, or give --date-order (dmy, mdy or ymd)");
        }
        return date.in(stated, THIS_CENTURY);
    }

    private DateOrder order(YearLast date) {
        if (stated != null && stated != DateOrder.YMD) {
            if (date.evidentOrder().orElse(stated) != stated) {
                throw new IllegalArgumentException("this is not a date in the order that --date-order "
                        + stated.name().toLowerCase(Locale.ROOT) + " gives");
            }
            return stated;
        }
        if (!date.isAmbiguous()) {
            return date.evidentOrder().orElse(DateOrder.DMY);
        }
        Set<DateOrder> seen = evidence.getOrDefault(date.separator(), Set.of());
        return switch (seen.size()) {
            case 1 -> seen.iterator().next();
            case 0 ->
                throw new IllegalArgumentException("the date is ambiguous: nothing in the file shows whether day or"
                        + " month comes first; give --date-order dmy or --date-order mdy, or write YYYY-MM-DD");
            default ->
                throw new IllegalArgumentException("the date is ambiguous: the file has both day-first and"
                        + " month-first dates; write YYYY-MM-DD, or give --date-order to find those that differ");
        };
    }
}
