package org.chancery.bench.badday;

import java.io.IOException;
import java.time.Duration;

/** Waiting for what must happen without a person. */
final class Patience {
    static final Duration LONGEST = Duration.ofMinutes(3);

    private static final Duration PAUSE = Duration.ofMillis(25);

    private Patience() {}

    /** What did not happen in time. */
    static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;

        Exhausted(String what) {
            super("Not within " + LONGEST.toSeconds() + " s: " + what);
        }
    }

    interface Condition {
        boolean holds() throws IOException, InterruptedException;
    }

    static void await(String what, Condition condition) throws IOException, InterruptedException {
        long start = System.nanoTime();
        while (!condition.holds()) {
            if (System.nanoTime() - start > LONGEST.toNanos()) {
                throw new Exhausted(what);
            }
            Thread.sleep(PAUSE);
        }
    }
}
