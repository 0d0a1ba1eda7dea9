package org.chancery.service.load;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.chancery.service.api.Problem;
import org.springframework.http.HttpStatus;

/** So much of something, for which requests wait in order and not for long. */
final class Room {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final int size;
    private final String purpose;
    private final Semaphore free;

    Room(int size, String purpose) {
        this.size = size;
        this.purpose = purpose;
        this.free = new Semaphore(size, true);
    }

    /** Whoever wants more than there is gets all of it. */
    Turns.Place take(long wanted) {
        int amount = (int) Math.min(wanted, size);
        try {
            if (free.tryAcquire(amount, PATIENCE.toMillis(), TimeUnit.MILLISECONDS)) {
                return () -> free.release(amount);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        throw Problem.busy(HttpStatus.SERVICE_UNAVAILABLE, "The service has no room for more " + purpose + ".");
    }
}
