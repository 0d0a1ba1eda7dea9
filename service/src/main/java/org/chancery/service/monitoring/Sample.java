package org.chancery.service.monitoring;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.chancery.service.database.Reserve;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The latest reading of something that may be slow or may hang. However many ask, one reading is under way at a time, on
 * a thread of its own, and it serves for a while.
 */
final class Sample<T> {
    private static final Logger LOG = LoggerFactory.getLogger(Sample.class);

    private final String subject;
    private final Duration serves;
    private final Duration patience;
    private final Supplier<T> read;

    private CountDownLatch done = new CountDownLatch(0);
    private long begunAt;
    private long staleAt = System.nanoTime();
    private @Nullable T latest;
    private boolean failing;

    /**
     * @param serves how long a reading, or a failure, is handed out before another is taken
     * @param patience how long the last reading stands while the next is awaited: busy is not yet dead
     */
    Sample(String subject, Duration serves, Duration patience, Supplier<T> read) {
        this.subject = subject;
        this.serves = serves;
        this.patience = patience;
        this.read = read;
    }

    /** Begins a reading if one is due, and returns at once. */
    synchronized void renew() {
        long now = System.nanoTime();
        if (done.getCount() == 0 && now - staleAt >= 0) {
            done = new CountDownLatch(1);
            begunAt = now;
            // Not a virtual thread, whose carrier a vendor's hanging module would hold.
            Thread.ofPlatform().name("sample").daemon().start(this::take);
        }
    }

    /** Empty if the last reading failed, or the one under way is overdue. Waits until the deadline at most. */
    Optional<T> by(long deadlineNanos) {
        try {
            boolean _ = underWay().await(deadlineNanos - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return latest();
    }

    private synchronized CountDownLatch underWay() {
        renew();
        return done;
    }

    private synchronized Optional<T> latest() {
        if (done.getCount() > 0 && System.nanoTime() - begunAt > patience.toNanos()) {
            fail("no answer within " + patience.toSeconds() + " s");
        }
        return Optional.ofNullable(latest);
    }

    private void take() {
        try (var _ = Reserve.urgently()) {
            succeed(read.get());
        } catch (RuntimeException e) {
            fail(String.valueOf(e.getMessage()));
        } finally {
            finish();
        }
    }

    private synchronized void succeed(T value) {
        if (failing) {
            LOG.info("The check of {} succeeds again", subject);
        }
        failing = false;
        latest = value;
    }

    private synchronized void fail(String cause) {
        if (!failing) {
            LOG.warn("The check of {} fails: {}", subject, cause);
        }
        failing = true;
        latest = null;
    }

    private synchronized void finish() {
        staleAt = System.nanoTime() + serves.toNanos();
        done.countDown();
    }
}
