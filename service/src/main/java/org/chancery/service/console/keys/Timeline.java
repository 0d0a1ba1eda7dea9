package org.chancery.service.console.keys;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Interval;
import org.chancery.service.console.Chart;
import org.chancery.service.console.Screen;
import org.chancery.service.console.Text;
import org.chancery.service.csca.CscaKey;

/** Certificates against the calendar: when each key may sign, within how long its certificate is valid. */
public record Timeline(List<Group> groups, List<CscaKey> generations, boolean playsCsca, Instant now)
        implements Screen {
    private static final int MOST_YEARS_NAMED = 7;

    public record Group(String title, List<Bar> bars) {}

    /** {@code series} picks the colour. */
    public record Bar(String title, String hint, String address, Certificate certificate, int series, boolean revoked) {
        public Interval usage() {
            return certificate.keyUsagePeriod().orElse(certificate.validity());
        }

        public String description() {
            return "%sMay sign from %s. Valid until %s."
                    .formatted(
                            revoked ? "Revoked. " : "",
                            Labels.period(usage()),
                            Text.date(certificate.validity().notAfter()));
        }
    }

    /** The years that the axis names. */
    public List<Integer> years() {
        int step = Math.ceilDiv(endYear() - firstYear(), MOST_YEARS_NAMED);
        return IntStream.iterate(firstYear(), year -> year < endYear(), year -> year + step)
                .boxed()
                .toList();
    }

    public String place(int year) {
        return place(start(year));
    }

    public String place(Instant time) {
        return Chart.percent(share(time));
    }

    /** Never so narrow that it cannot be seen. */
    public String width(Interval period) {
        return Chart.percent(Math.max(0.004, share(period.notAfter()) - share(period.notBefore())));
    }

    private double share(Instant time) {
        Instant start = start(firstYear());
        double whole = (double) Duration.between(start, start(endYear())).toSeconds();
        return Math.clamp(Duration.between(start, time).toSeconds() / whole, 0, 1);
    }

    private int firstYear() {
        return year(
                validities().map(Interval::notBefore).reduce(now, (one, other) -> one.isBefore(other) ? one : other));
    }

    private int endYear() {
        return year(validities().map(Interval::notAfter).reduce(now, (one, other) -> one.isAfter(other) ? one : other))
                + 1;
    }

    private Stream<Interval> validities() {
        return groups.stream()
                .flatMap(group -> group.bars().stream())
                .map(bar -> bar.certificate().validity());
    }

    private static int year(Instant time) {
        return time.atZone(ZoneOffset.UTC).getYear();
    }

    private static Instant start(int year) {
        return LocalDate.of(year, 1, 1).atStartOfDay(ZoneOffset.UTC).toInstant();
    }
}
