package org.chancery.client;

import java.io.IOException;
import java.net.http.HttpHeaders;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BooleanSupplier;

/** How long, in all, a call waits for a busy service. */
record Patience(Duration most) {
    static final Patience USUAL = new Patience(Duration.ofMinutes(1));

    interface Call<T> {
        T make() throws IOException, InterruptedException;
    }

    static Optional<Duration> retryAfter(HttpHeaders headers) {
        return headers.firstValue("Retry-After")
                .filter(seconds -> seconds.matches("[0-9]{1,6}"))
                .map(seconds -> Duration.ofSeconds(Long.parseLong(seconds)));
    }

    /** Repeats only what the service says it has not begun, so that no act happens twice. */
    <T> T with(Call<T> call, BooleanSupplier repeatable) throws IOException, InterruptedException {
        Duration left = most;
        while (true) {
            try {
                return call.make();
            } catch (ProblemException refusal) {
                Duration pause = spread(refusal.retryAfter().orElse(Duration.ZERO));
                left = left.minus(pause);
                if (!refusal.busy() || left.isNegative() || !repeatable.getAsBoolean()) {
                    throw refusal;
                }
                Thread.sleep(pause);
            }
        }
    }

    /** Never sooner than asked, and not all callers at once. */
    private static Duration spread(Duration asked) {
        return asked.plusMillis(ThreadLocalRandom.current().nextLong(50, 100 + asked.toMillis() / 2));
    }
}
