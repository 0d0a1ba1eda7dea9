package org.chancery.bench.algorithms;

import java.time.Duration;
import java.util.Locale;

/** How much time a figure is given. */
public enum Pace {
    /** Everything in one JVM, and a single call of what takes over a second. */
    QUICK(false, 3, Duration.ofMillis(40), 1, Duration.ofSeconds(1)),
    /** Each figure in software gets a new JVM, so that none depends on what was compiled for another. */
    FULL(true, 5, Duration.ofMillis(300), 3, Duration.ofSeconds(8));

    final boolean forks;
    final int samples;
    final Duration sampleTime;
    private final int fewestSlowCalls;
    private final Duration timeForSlowCalls;

    Pace(boolean forks, int samples, Duration sampleTime, int fewestSlowCalls, Duration timeForSlowCalls) {
        this.forks = forks;
        this.samples = samples;
        this.sampleTime = sampleTime;
        this.fewestSlowCalls = fewestSlowCalls;
        this.timeForSlowCalls = timeForSlowCalls;
    }

    /** For an operation so slow that each call is a sample. */
    int slowCalls(Duration each) {
        return Math.clamp(timeForSlowCalls.dividedBy(each) + 1, fewestSlowCalls, 2 * samples);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
