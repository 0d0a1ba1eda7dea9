package org.chancery.agent;

import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What the encoders of one run share: the count, the listener, and whether to go on. */
final class Shift {
    private final Listener listener;
    private final CountDownLatch stopRequested;
    private final Set<UUID> inHand = ConcurrentHashMap.newKeySet();
    private final SortedMap<String, String> faults = new TreeMap<>();
    private final Set<String> warned = new HashSet<>();
    private int encoded;
    private int unverified;
    private int spoiled;
    private int inDoubt;
    private int passedOver;
    private int refused;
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

    /** The chips that are being written. */
    Set<UUID> inHand() {
        return inHand;
    }

    synchronized void count(String documentNumber, Result result) {
        switch (result) {
            case Result.Encoded good -> {
                encoded++;
                tell(() -> listener.encoded(documentNumber, good.readBack()));
            }
            case Result.Unverified _ -> {
                unverified++;
                tell(() -> listener.unverified(documentNumber));
            }
            case Result.Spoiled bad -> {
                spoiled++;
                tell(() -> listener.spoiled(documentNumber, bad.reason()));
            }
            case Result.InDoubt unknown -> {
                inDoubt++;
                tell(() -> listener.inDoubt(documentNumber, unknown.reason()));
            }
        }
    }

    synchronized void passOver(String encoder, String reason) {
        passedOver++;
        warn("Take the chip out of " + encoder + ". Nothing was written to it: " + reason);
    }

    synchronized void refuse(String documentNumber, String objection) {
        refused++;
        warn("Document " + documentNumber + " goes on no chip: " + objection);
    }

    synchronized void lose(String encoder, String fault) {
        faults.put(encoder, fault);
        warn("The encoder " + encoder + " has stopped: " + fault);
    }

    /** Why encoders have stopped, by their names. */
    synchronized SortedMap<String, String> faults() {
        return new TreeMap<>(faults);
    }

    synchronized void note(String message) {
        tell(() -> listener.note(message));
    }

    synchronized void warn(String message) {
        tell(() -> listener.warning(message));
    }

    synchronized void warnOnce(String message) {
        if (warned.add(message)) {
            warn(message);
        }
    }

    /** Stops every encoder after the chip in hand. */
    synchronized void fail(Throwable cause) {
        stopRequested.countDown();
        if (failure == null) {
            failure = cause;
        }
    }

    /** Throws the first failure, if there was one. */
    synchronized Agent.Tally tally(int unreported) {
        return switch (failure) {
            case null ->
                new Agent.Tally(encoded, unverified, spoiled, inDoubt, passedOver, refused, unreported, faults());
            case RuntimeException e -> throw e;
            default -> throw new IllegalStateException("An encoder's thread failed: " + failure, failure);
        };
    }

    /** A listener that fails must not come between a chip and its report. */
    private void tell(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException e) {
            fail(e);
        }
    }
}
