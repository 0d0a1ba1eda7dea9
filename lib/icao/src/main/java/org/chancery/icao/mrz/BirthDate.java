package org.chancery.icao.mrz;

import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.util.Locale;
import java.util.Optional;

/** A date of birth, any part of which may be {@link #UNKNOWN} (Doc 9303 Part 3, 4.8). */
public record BirthDate(int year, int month, int day) {
    public static final int UNKNOWN = 0;

    public BirthDate {
        if (year < 0 || year > 9999 || month < 0 || month > 12 || day < 0 || day > longestMonth(year, month)) {
            throw new IllegalArgumentException("the calendar has no such day");
        }
    }

    public static BirthDate of(LocalDate date) {
        return new BirthDate(date.getYear(), date.getMonthValue(), date.getDayOfMonth());
    }

    /** The first day that the date can mean, if its year is known. */
    public Optional<LocalDate> earliest() {
        return year == UNKNOWN
                ? Optional.empty()
                : Optional.of(LocalDate.of(year, Math.max(month, 1), Math.max(day, 1)));
    }

    /** YYYYMMDD with zeros for unknown parts, as DG11 has it. */
    public String digits() {
        return String.format(Locale.ROOT, "%04d%02d%02d", year, month, day);
    }

    String mrz() {
        return twoDigits(year) + twoDigits(month) + twoDigits(day);
    }

    private static String twoDigits(int part) {
        return part == UNKNOWN ? "<<" : Integer.toString(100 + part % 100).substring(1);
    }

    private static int longestMonth(int year, int month) {
        return month == UNKNOWN ? 31 : Month.of(month).length(year == UNKNOWN || Year.isLeap(year));
    }

    @Override
    public String toString() {
        return "BirthDate[withheld]";
    }
}
