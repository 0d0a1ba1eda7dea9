package org.chancery.service.database;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;

/**
 * Lets callers that come while one commit is under way share the next. Each would otherwise pay for its own sync, and
 * those that change one row would queue for it. A lone caller waits for nobody.
 */
public final class GroupCommit<T, R> {
    // A connection that has gone silent must hold up only its own group.
    private static final long PATIENCE_SECONDS = 1;

    private final Function<List<T>, List<R>> work;
    private final Queue<Wish<T, R>> waiting = new ConcurrentLinkedQueue<>();
    private final Lock turn = new ReentrantLock(true);

    private record Wish<T, R>(T input, CompletableFuture<R> result) {}

    /** The work runs on one of the callers' threads, and returns a result for each input in their order. */
    public GroupCommit(Function<List<T>, List<R>> work) {
        this.work = work;
    }

    /** Throws whatever the group's work threw. */
    public R join(T input) {
        Transactions.requireNone();
        var wish = new Wish<T, R>(input, new CompletableFuture<>());
        waiting.add(wish);
        boolean hasTurn = awaitTurn();
        try {
            if (!wish.result().isDone()) {
                run(takeAll());
            }
        } finally {
            if (hasTurn) {
                turn.unlock();
            }
        }
        return outcome(wish);
    }

    private boolean awaitTurn() {
        try {
            return turn.tryLock(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private List<Wish<T, R>> takeAll() {
        var group = new ArrayList<Wish<T, R>>();
        for (Wish<T, R> wish = waiting.poll(); wish != null; wish = waiting.poll()) {
            group.add(wish);
        }
        return group;
    }

    private void run(List<Wish<T, R>> group) {
        try {
            List<R> results = group.isEmpty()
                    ? List.of()
                    : work.apply(group.stream().map(Wish::input).toList());
            for (int i = 0; i < group.size(); i++) {
                group.get(i).result().complete(results.get(i));
            }
        } catch (RuntimeException | Error e) {
            group.forEach(wish -> wish.result().completeExceptionally(e));
        }
    }

    private R outcome(Wish<T, R> wish) {
        try {
            return wish.result().join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }
}
