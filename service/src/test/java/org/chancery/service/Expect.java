package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.chancery.client.ProblemException;

/** What tests expect of the service. */
final class Expect {
    private static final int POLLS = 1200;

    private Expect() {}

    static ProblemException refusal(int status, String words, Runnable call) {
        ProblemException problem = catchThrowableOfType(ProblemException.class, call::run);
        assertThat(problem).as("a refusal").isNotNull().hasMessageContaining(words);
        assertThat(problem.status()).as(problem.getMessage()).isEqualTo(status);
        return problem;
    }

    static void invalid(String field, String words, Runnable call) {
        assertThat(refusal(422, words, call).errors())
                .extracting(ProblemException.Fault::field)
                .containsExactly(field);
    }

    /** Waits for background work. The limit guards against a hang; it measures nothing. */
    static void eventually(BooleanSupplier condition) {
        for (int poll = 0; poll < POLLS; poll++) {
            if (condition.getAsBoolean()) {
                return;
            }
            LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
        }
        throw new AssertionError("It never happened");
    }

    /** Runs the call on that many threads at once, and returns what those got that were not refused. */
    static <T> List<T> race(int threads, Supplier<T> call) {
        var results = new CopyOnWriteArrayList<T>();
        try (ExecutorService pool = Executors.newFixedThreadPool(threads)) {
            IntStream.range(0, threads)
                    .mapToObj(_ -> CompletableFuture.runAsync(
                            () -> unlessInConflict(call).ifPresent(results::add), pool))
                    .toList()
                    .forEach(CompletableFuture::join);
        }
        return results;
    }

    static <T> Optional<T> unlessInConflict(Supplier<T> call) {
        try {
            return Optional.of(call.get());
        } catch (ProblemException refusal) {
            assertThat(refusal.status()).as(refusal.getMessage()).isEqualTo(409);
            return Optional.empty();
        }
    }
}
