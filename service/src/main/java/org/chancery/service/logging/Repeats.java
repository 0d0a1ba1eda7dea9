package org.chancery.service.logging;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Keeps a fault that lasts from flooding the log: of lines that are alike, a few pass and the rest are counted. */
final class Repeats {
    private static final Duration WINDOW = Duration.ofMinutes(5);
    static final int PASSING = 3;

    private static final int MOST_KINDS = 200;
    private static final Pattern NUMBER_OR_ID = Pattern.compile("[0-9a-f-]{8,}+|[0-9]++");

    // In the order of their first lines, and so of their windows' ends.
    private final Map<String, Run> runs = new LinkedHashMap<>();

    private static final class Run {
        private final LogLine first;
        private long count;

        Run(LogLine first) {
            this.first = first;
        }

        boolean over(Instant now) {
            // Also if the clock was stepped back.
            return Duration.between(first.time(), now).abs().compareTo(WINDOW) >= 0;
        }
    }

    /** Whether this warning or error is to be written. */
    boolean admits(LogLine line) {
        String kind = kind(line);
        // Lines that are all different are a flood too, and are then told apart by their logger alone.
        String counted = runs.size() < MOST_KINDS || runs.containsKey(kind) ? kind : line.logger();
        return ++runs.computeIfAbsent(counted, _ -> new Run(line)).count <= PASSING;
    }

    /** Forgets the runs whose window has ended, and returns a line for each that left any out. */
    List<LogLine> ended(Instant now) {
        var summaries = new ArrayList<LogLine>();
        for (var open = runs.values().iterator(); open.hasNext(); ) {
            Run run = open.next();
            if (!run.over(now)) {
                break;
            }
            open.remove();
            if (run.count > PASSING) {
                summaries.add(run.first.repeated(run.count - PASSING, now));
            }
        }
        return summaries;
    }

    /** Lines are alike if only numbers and ids differ, and any failure is the same and from the same place. */
    private static String kind(LogLine line) {
        List<String> failure = line.trace().subList(0, Math.min(2, line.trace().size()));
        return line.logger() + NUMBER_OR_ID.matcher(line.message() + failure).replaceAll("#");
    }
}
