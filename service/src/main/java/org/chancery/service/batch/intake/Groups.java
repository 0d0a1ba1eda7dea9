package org.chancery.service.batch.intake;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.SynchronousQueue;
import java.util.function.Consumer;

/** Checks a batch's rows on a thread of its own, one group ahead of the thread that stores them. */
final class Groups {
    // Small enough for the heap, whatever the portraits weigh.
    private static final int MOST_ROWS = 1000;
    private static final int MOST_BYTES = 4 << 20;

    /** An empty group is the end. */
    private final BlockingQueue<List<Outcome>> checked = new SynchronousQueue<>();

    // Only the checking thread uses these.
    private final List<Outcome> group = new ArrayList<>();
    private long bytes;

    private Groups() {}

    /** Hands over each row's outcome in turn. */
    interface Source {
        void check(Consumer<Outcome> receiver) throws IOException;
    }

    /** Hands over each group in turn, on this thread. Whichever side fails, the other has ended when this throws. */
    static void forEach(Source rows, Consumer<List<Outcome>> receiver) {
        var groups = new Groups();
        try (ExecutorService thread = Executors.newSingleThreadExecutor(
                Thread.ofPlatform().name("intake").daemon().factory())) {
            CompletableFuture<Void> checking = CompletableFuture.runAsync(() -> groups.check(rows), thread);
            try {
                for (List<Outcome> next = groups.checked.take(); !next.isEmpty(); next = groups.checked.take()) {
                    receiver.accept(next);
                }
                checking.join();
            } finally {
                thread.shutdownNow();
            }
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        } catch (InterruptedException _) {
            throw stopped();
        }
    }

    private void check(Source rows) {
        try {
            rows.check(this::add);
            if (!group.isEmpty()) {
                handOver();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            group.clear();
            handOver();
        }
    }

    private void add(Outcome outcome) {
        group.add(outcome);
        if (outcome instanceof Outcome.Good row) {
            row.content().ifPresent(content -> content.files().sizes().values().forEach(size -> bytes += size));
        }
        if (group.size() == MOST_ROWS || bytes > MOST_BYTES) {
            handOver();
        }
    }

    private void handOver() {
        try {
            checked.put(List.copyOf(group));
        } catch (InterruptedException _) {
            throw stopped();
        }
        group.clear();
        bytes = 0;
    }

    private static RuntimeException stopped() {
        Thread.currentThread().interrupt();
        return new CancellationException("The batch's intake was stopped");
    }
}
