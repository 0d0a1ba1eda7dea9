package org.chancery.intake;

import java.time.Month;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.chancery.intake.internal.Cells;

/** A date as a cell spells it. Its parts are digits, or X for what is unknown. */
sealed interface WrittenDate {
    /** A date that can be read in one way only. */
    record Plain(String year, String month, String day) implements WrittenDate {
        String iso() {
            return (year + "-" + padded(month) + "-" + padded(day)).toUpperCase(Locale.ROOT);
        }

        private static String padded(String part) {
            return part.length() == 1 ? "0" + part : part;
        }
    }

    /** Day and month as numbers before the year, in an order that the cell itself may not show. */
    record YearLast(String first, String second, String year, String separator) implements WrittenDate {
        Plain in(DateOrder order) {
            return order == DateOrder.DMY ? new Plain(year, second, first) : new Plain(year, first, second);
        }

        /** The one order in which this is a date, if there is just one. */
        Optional<DateOrder> evidentOrder() {
            boolean dayFirst = isDate(in(DateOrder.DMY));
            if (dayFirst == isDate(in(DateOrder.MDY))) {
                return Optional.empty();
            }
            return Optional.of(dayFirst ? DateOrder.DMY : DateOrder.MDY);
        }

        boolean isAmbiguous() {
            Plain dayFirst = in(DateOrder.DMY);
            Plain monthFirst = in(DateOrder.MDY);
            return isDate(dayFirst) && isDate(monthFirst) && !dayFirst.iso().equals(monthFirst.iso());
        }

        private static boolean isDate(Plain date) {
            try {
                Fields.date(date.iso());
                return true;
            } catch (IllegalArgumentException e) {
                return false;
            }
        }
    }

    /** Three parts in the cell's order, of which the first or the last is a year of two digits. */
    record ShortYear(String first, String second, String last, boolean monthIsNamed) implements WrittenDate {
        /** The year is that of the hundred from {@code firstYear}. A named month is always the second part. */
        Plain in(DateOrder order, int firstYear) {
            String year = order == DateOrder.YMD ? first : last;
            if (!year.matches("\\d\\d|xx")) {
                throw new IllegalArgumentException("this is not a date in the order that --date-order gives");
            }
            String whole = year.equals("xx")
                    ? "xxxx"
                    : Integer.toString(firstYear + Math.floorMod(Integer.parseInt(year) - firstYear, 100));
            if (order == DateOrder.YMD) {
                return new Plain(whole, second, last);
            }
            return order == DateOrder.MDY && !monthIsNamed
                    ? new Plain(whole, first, second)
                    : new Plain(whole, second, first);
        }
    }

    /** No date, and why not. */
    record Unreadable(String reason) implements WrittenDate {}

    static WrittenDate of(String cell) {
        return Spelling.read(Cells.folded(cell).replace('?', 'x').replace('<', 'x'));
    }

    /** The grammar. */
    final class Spelling {
        private static final int LONGEST = 60;
        private static final Pattern TIME = Pattern.compile(
                "(?:t|,? )(?<time>\\d{1,2}:\\d\\d(?::\\d\\d(?:[.,]\\d+)?)?(?: ?[ap]m)?) ?(?<zone>z|utc|gmt|[+-][\\d:]{2,5})?$");
        private static final Pattern MIDNIGHT = Pattern.compile("[0:.,]+|12[0:.,]+ ?am");
        private static final Pattern TOKEN = Pattern.compile("[\\dx]+|\\p{L}+");
        private static final Pattern NUMBER = Pattern.compile("[\\dx]+");
        private static final Pattern PUNCTUATION = Pattern.compile("[\\p{L}\\d ,./\\p{Pd}]+");
        private static final Unreadable NOT_A_DATE = new Unreadable(
                "this is not a whole date; write it as YYYY-MM-DD, with XX for an unknown month or day of birth");

        private Spelling() {}

        private static WrittenDate read(String text) {
            if (text.length() > LONGEST) {
                return NOT_A_DATE;
            }
            Matcher time = TIME.matcher(text);
            if (!time.find()) {
                return date(text);
            }
            if (time.group("zone") != null
                    && !MIDNIGHT.matcher(time.group("time")).matches()) {
                return new Unreadable(
                        "a time of day in a time zone can fall on either of two days; give the date alone");
            }
            return date(text.substring(0, time.start()));
        }

        private static WrittenDate date(String text) {
            if (text.matches("\\d{5}([.,]\\d+)?")) {
                return new Unreadable("this is a spreadsheet's day number, which may count from 1900 or from 1904;"
                        + " format the column as a date, YYYY-MM-DD, and save again");
            }
            if (!PUNCTUATION.matcher(text).matches()) {
                return NOT_A_DATE;
            }
            var numbers = new ArrayList<String>();
            var months = EnumSet.noneOf(Month.class);
            for (String token :
                    TOKEN.matcher(text).results().map(MatchResult::group).toList()) {
                if (NUMBER.matcher(token).matches()) {
                    numbers.add(token);
                    continue;
                }
                // Only for a word, since the names are slow to load.
                Optional<Month> month = MonthNames.month(token);
                if (month.isPresent()) {
                    months.add(month.get());
                } else if (!MonthNames.isPadding(token)) {
                    return NOT_A_DATE;
                }
            }
            if (months.isEmpty()) {
                return numeric(numbers, NUMBER.matcher(text).replaceAll(""));
            }
            return months.size() == 1 && numbers.size() == 2
                    ? named(months.iterator().next(), numbers)
                    : NOT_A_DATE;
        }

        private static WrittenDate named(Month month, List<String> numbers) {
            List<String> yearFirst = numbers.getFirst().length() == 4 ? numbers : numbers.reversed();
            if (yearFirst.getLast().length() > 2) {
                return NOT_A_DATE;
            }
            return switch (yearFirst.getFirst().length()) {
                case 4 -> new Plain(yearFirst.getFirst(), Integer.toString(month.getValue()), yearFirst.getLast());
                case 2 ->
                    new ShortYear(numbers.getFirst(), Integer.toString(month.getValue()), numbers.getLast(), true);
                default -> NOT_A_DATE;
            };
        }

        private static WrittenDate numeric(List<String> numbers, String separator) {
            if (numbers.size() == 1) {
                return compact(numbers.getFirst());
            }
            if (numbers.size() != 3 || numbers.get(1).length() > 2) {
                return NOT_A_DATE;
            }
            int first = numbers.getFirst().length();
            int last = numbers.getLast().length();
            if (first == 4 && last <= 2) {
                return new Plain(numbers.get(0), numbers.get(1), numbers.get(2));
            }
            if (first <= 2 && last == 4) {
                return new YearLast(numbers.get(0), numbers.get(1), numbers.get(2), separator);
            }
            return first <= 2 && last <= 2
                    ? new ShortYear(numbers.get(0), numbers.get(1), numbers.get(2), false)
                    : NOT_A_DATE;
        }

        private static WrittenDate compact(String digits) {
            if (digits.length() != 8) {
                return digits.length() == 6
                        ? new ShortYear(digits.substring(0, 2), digits.substring(2, 4), digits.substring(4), false)
                        : NOT_A_DATE;
            }
            // No month is 19 or 20, so the fifth and sixth digits tell where the year stands.
            return digits.startsWith("19", 4) || digits.startsWith("20", 4)
                    ? new YearLast(digits.substring(0, 2), digits.substring(2, 4), digits.substring(4), "")
                    : new Plain(digits.substring(0, 4), digits.substring(4, 6), digits.substring(6));
        }
    }
}
