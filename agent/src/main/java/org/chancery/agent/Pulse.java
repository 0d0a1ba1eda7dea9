package org.chancery.agent;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.chancery.client.Agents;

/** What an agent does beside its encoders: it stays heard, takes in late results, and delivers what the journal holds. */
final class Pulse implements AutoCloseable {
    private static final Duration INTERVAL = Duration.ofSeconds(5);

    private final Office office;
    private final Outbox outbox;
    private final LateResults lateResults;
    private final Shift shift;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("agent pulse").factory());

    Pulse(Office office, Outbox outbox, LateResults lateResults, Shift shift) {
        this.office = office;
        this.outbox = outbox;
        this.lateResults = lateResults;
        this.shift = shift;
    }

    void start() {
        var _ = timer.scheduleWithFixedDelay(
                () -> guarded(this::beat), INTERVAL.toMillis(), INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Makes a last, patient try to deliver, and signs off. */
    @Override
    public void close() {
        timer.close();
        guarded(() -> {
            lateResults.collect();
            Office.once(() -> office.patiently(() -> {
                outbox.deliverAll();
                return outbox;
            }));
            office.tell(status(true));
        });
    }

    private void beat() {
        lateResults.collect();
        office.tell(status(false));
        Office.once(outbox::deliverAll);
    }

    private Agents.Status status(boolean stopped) {
        return new Agents.Status(List.copyOf(shift.inHand()), shift.faults(), stopped);
    }

    private void guarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            shift.fail(e);
        }
    }
}
