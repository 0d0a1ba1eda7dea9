package org.chancery.service.report;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chancery.icao.signing.Mode;

/** The documents in their holders' hands at the end of each year, and how many of them are quantum-safe. */
public record Circulation(Instant countedAt, long validNow, long safeNow, List<YearEnd> years) {
    private static final int YEARS_BACK = 4;
    private static final int YEARS_AHEAD = 12;
    private static final int MONTHS = 12;

    /**
     * Shares are in percent.
     *
     * @param valid those on record, and those still to be issued at the pace of the last twelve months
     * @param asSet if those are signed in the modes that are set
     * @param atBest if all of those were quantum-safe
     */
    public record YearEnd(int year, long valid, double asSet, double atBest) {}

    /**
     * Documents that are alike in all that counts here.
     *
     * @param unexpired how many are valid today
     * @param recent how many were signed in the last twelve months
     * @param timetable the mode in which more of their kind would be signed on a day
     */
    record Cohort(
            int issued,
            int expires,
            boolean safe,
            long documents,
            long unexpired,
            long recent,
            Function<LocalDate, Mode> timetable) {}

    /** The years in which no document is valid are left out. */
    static Circulation of(List<Cohort> cohorts, Instant now) {
        LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        List<YearEnd> years = IntStream.rangeClosed(today.getYear() - YEARS_BACK, today.getYear() + YEARS_AHEAD)
                .mapToObj(year -> endOf(year, cohorts, today))
                .flatMap(Optional::stream)
                .toList();
        return new Circulation(
                now,
                cohorts.stream().mapToLong(Cohort::unexpired).sum(),
                cohorts.stream()
                        .filter(Cohort::safe)
                        .mapToLong(Cohort::unexpired)
                        .sum(),
                years);
    }

    private static Optional<YearEnd> endOf(int year, List<Cohort> cohorts, LocalDate today) {
        double valid = 0;
        double asSet = 0;
        double atBest = 0;
        for (Cohort cohort : cohorts) {
            long onRecord = cohort.issued() <= year && year < cohort.expires() ? cohort.documents() : 0;
            List<LocalDate> months = cohort.recent() == 0 ? List.of() : monthsToCome(cohort, year, today);
            long safeMonths = months.stream()
                    .filter(day -> cohort.timetable().apply(day) != Mode.CLASSICAL)
                    .count();
            double monthly = (double) cohort.recent() / MONTHS;
            long safe = cohort.safe() ? onRecord : 0;
            valid += onRecord + monthly * months.size();
            asSet += safe + monthly * safeMonths;
            atBest += safe + monthly * months.size();
        }
        return valid == 0
                ? Optional.empty()
                : Optional.of(new YearEnd(year, Math.round(valid), 100 * asSet / valid, 100 * atBest / valid));
    }

    /** A day in each coming month whose documents, if they last as long as the cohort's, are valid at the year's end. */
    private static List<LocalDate> monthsToCome(Cohort cohort, int year, LocalDate today) {
        int lifetime = cohort.expires() - cohort.issued();
        return Stream.iterate(today.plusMonths(1), day -> day.getYear() <= year, day -> day.plusMonths(1))
                .filter(day -> year < day.getYear() + lifetime)
                .toList();
    }
}
