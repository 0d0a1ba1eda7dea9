package org.chancery.bench.pipeline;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** How many times a second something is done. */
final class Rate {
    static final int CORES = Runtime.getRuntime().availableProcessors();

    private Rate() {}

    /** Of work that does it so many times. */
    static double of(int times, Runnable work) {
        long start = System.nanoTime();
        work.run();
        return times * 1e9 / (System.nanoTime() - start);
    }

    /** Of threads that share the repetitions. */
    static double onThreads(int threads, int times, Runnable once) {
        var left = new AtomicInteger(times);
        Runnable share = () -> {
            while (left.getAndDecrement() > 0) {
                once.run();
            }
        };
        try (ExecutorService pool = Executors.newFixedThreadPool(threads)) {
            return of(
                    times,
                    () -> IntStream.range(0, threads)
                            .mapToObj(_ -> CompletableFuture.runAsync(share, pool))
                            .toList()
                            .forEach(CompletableFuture::join));
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }
}
