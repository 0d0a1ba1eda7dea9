package org.chancery.service.signer;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import org.chancery.keys.VaultException;

/**
 * Rests signers whose vault fails call after call. Each failed call costs a signature of the limit, so a vault that only
 * returns wrong signatures would otherwise spend one key after another.
 */
final class Setbacks {
    // A dropped connection fails every call in flight at once.
    static final int WITHOUT_REST = 16;

    private static final Duration FIRST_REST = Duration.ofMillis(250);
    private static final Duration LONGEST_REST = Duration.ofSeconds(30);

    private final Map<Team.Identity, Run> runs = new ConcurrentHashMap<>();
    private final LongSupplier timer;

    /** The failures since the last good signature. */
    private record Run(int failures, long lastNanos, String cause) {
        Duration rest() {
            Duration doubled = FIRST_REST.multipliedBy(1L << Math.clamp(failures - WITHOUT_REST, 0, 16));
            return doubled.compareTo(LONGEST_REST) < 0 ? doubled : LONGEST_REST;
        }
    }

    Setbacks(LongSupplier timer) {
        this.timer = timer;
    }

    /** Lets one caller try when a rest is over, and starts the next rest for the others. */
    void requireRested(Team.Identity team) {
        Run run = runs.get(team);
        if (run == null || run.failures() < WITHOUT_REST) {
            return;
        }
        long now = timer.getAsLong();
        boolean over = now - run.lastNanos() >= run.rest().toNanos();
        if (!over || !runs.replace(team, run, new Run(run.failures(), now, run.cause()))) {
            throw new VaultException("The last %d signatures failed, so the vault is tried only now and then: %s"
                    .formatted(run.failures(), run.cause()));
        }
    }

    void failed(Team.Identity team, VaultException failure) {
        runs.compute(
                team,
                (_, run) -> new Run(
                        run == null ? 1 : run.failures() + 1, timer.getAsLong(), String.valueOf(failure.getMessage())));
    }

    void signed(Team.Identity team) {
        runs.remove(team);
    }
}
