package org.chancery.service.console.overview;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.service.console.Chart;
import org.chancery.service.console.Text;
import org.chancery.service.console.Tone;
import org.chancery.service.document.Throughput;
import org.chancery.service.encoding.Agent;
import org.chancery.service.signer.Outlooks;

/** Whether the line will still be signing tomorrow, and what it has signed. */
public record Production(List<Runway> runways, List<Agent> agents, long today, long week, Optional<Chart> chart) {
    static final int CHART_DAYS = 30;
    private static final int RATE_DAYS = 7;

    /** One facility's line, with the documents that it signs in a day. */
    public record Runway(Outlooks.Outlook outlook, double rate, Instant now) {
        /** Until the quota or the last key usage period ends, whichever comes first. */
        public Duration left() {
            Duration byTime = Duration.between(now, outlook.coveredUntil());
            return quotaEndsFirst()
                    ? Duration.ofMinutes((long) (outlook.quota() / Math.max(rate, 1e-9) * 24 * 60))
                    : byTime;
        }

        public boolean quotaEndsFirst() {
            double days = Duration.between(now, outlook.coveredUntil()).toMinutes() / (24.0 * 60);
            return outlook.quota() == 0 || outlook.quota() < rate * days;
        }

        public String verdict() {
            return outlook.quota() == 0 ? "Cannot sign" : Text.span(left());
        }

        public Tone tone() {
            if (left().toDays() < 2) {
                return Tone.BAD;
            }
            return left().toDays() < 14 ? Tone.WARNING : Tone.GOOD;
        }
    }

    static Production of(
            List<Outlooks.Outlook> outlooks, List<Throughput.Tally> tallies, List<Agent> agents, Instant now) {
        LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        List<Throughput.Tally> week = tallies.stream()
                .filter(tally -> tally.day().isAfter(today.minusDays(RATE_DAYS)))
                .toList();
        List<Runway> runways = outlooks.stream()
                .map(outlook -> new Runway(outlook, rate(outlook, week), now))
                .sorted(Comparator.comparing(Runway::left))
                .toList();
        Optional<Chart> chart = tallies.isEmpty() ? Optional.empty() : Optional.of(chart(tallies, today));
        return new Production(runways, agents, on(today, tallies), sum(week.stream()), chart);
    }

    public long agentsIn(Agent.State state) {
        return agents.stream().filter(agent -> agent.state() == state).count();
    }

    /** Over the days on which it worked, so that neither a weekend nor a recent start makes the keys seem to last longer. */
    private static double rate(Outlooks.Outlook outlook, List<Throughput.Tally> week) {
        List<Throughput.Tally> own = week.stream()
                .filter(tally -> !Collections.disjoint(tally.signers(), outlook.signers()))
                .toList();
        long days = own.stream().map(Throughput.Tally::day).distinct().count();
        return days == 0 ? 0 : (double) sum(own.stream()) / days;
    }

    private static Chart chart(List<Throughput.Tally> tallies, LocalDate today) {
        List<LocalDate> days =
                today.minusDays(CHART_DAYS - 1).datesUntil(today.plusDays(1)).toList();
        return Chart.of(
                "Documents signed each day",
                days.stream().map(Text::day).toList(),
                new Chart.Series(
                        "Documents", days.stream().map(day -> on(day, tallies)).toList()));
    }

    private static long on(LocalDate day, List<Throughput.Tally> tallies) {
        return sum(tallies.stream().filter(tally -> tally.day().equals(day)));
    }

    private static long sum(Stream<Throughput.Tally> tallies) {
        return tallies.mapToLong(Throughput.Tally::documents).sum();
    }
}
