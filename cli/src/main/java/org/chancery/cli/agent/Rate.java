package org.chancery.cli.agent;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.LongSupplier;

/** Chips an hour, over the last minute or so: a line that stood still for lunch is not slow all afternoon. */
final class Rate {
    private static final long WINDOW = Duration.ofMinutes(1).toNanos();
    private static final double HOUR = (double) Duration.ofHours(1).toNanos();

    private final LongSupplier nanos;
    private final Deque<Long> marks = new ArrayDeque<>();

    Rate(LongSupplier nanos) {
        this.nanos = nanos;
        marks.add(nanos.getAsLong());
    }

    /** Counts a chip, and gives the rate with it. */
    long next() {
        long now = nanos.getAsLong();
        while (marks.size() > 1 && now - marks.getFirst() > WINDOW) {
            marks.removeFirst();
        }
        long rate = Math.round(marks.size() * HOUR / Math.max(1, now - marks.getFirst()));
        marks.add(now);
        return rate;
    }
}
