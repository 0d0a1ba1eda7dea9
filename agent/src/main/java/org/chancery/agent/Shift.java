package org.chancery.agent;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What the encoders of one run share: the count, the listener, and whether to go on. */
final class Shift {
    private final Listener listener;
    private final CountDownLatch stopRequested;
    private int encoded;
    private int spoiled;
    private @Nullable Throwable failure;

    Shift(Listener listener, CountDownLatch stopRequested) {
        this.listener = listener;
        this.stopRequested = stopRequested;
    }

    boolean isOver() {
        return stopRequested.getCount() == 0;
    }

    /** Waits, but no longer than the shift lasts. */
    void rest(Duration time) {
        try {
            var _ = stopRequested.await(time.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            stopRequested.countDown();
        }
    }

    synchronized void count(String documentNumber, Personalization.Result result) {
        switch (result) {
            case Personalization.Encoded good -> {
                encoded++;
                listener.encoded(documentNumber, good.readBack());
            }
            case Personalization.Spoiled bad -> {
                spoiled++;
                listener.spoiled(documentNumber, bad.reason());
            }
        }
    }

    synchronized void warn(String message) {
        listener.warning(message);
    }

    synchronized void fail(Throwable cause) {
        stopRequested.countDown();
        if (failure == null) {
            failure = cause;
        } else if (cause instanceof Office.Unreported lost) {
            // Only the first failure is thrown, but every chip in doubt must be named.
            warn(String.valueOf(lost.getMessage()));
        }
    }

    /** Throws the first failure, if there was one. */
    synchronized Agent.Tally tally() {
        return switch (failure) {
            case null -> new Agent.Tally(encoded, spoiled);
            case RuntimeException e -> throw e;
            default -> throw new IllegalStateException("An encoder's thread failed: " + failure, failure);
        };
    }
}
