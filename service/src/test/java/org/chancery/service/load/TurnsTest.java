package org.chancery.service.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.chancery.service.api.Lane;
import org.chancery.service.api.Problem;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class TurnsTest {
    private final AtomicLong nanos = new AtomicLong(-7);
    private final BlockingQueue<Served> served = new LinkedBlockingQueue<>();
    private final List<Thread> waiters = new ArrayList<>();

    private record Served(String caller, Turns.Place place) {}

    @AfterEach
    void dismiss() {
        waiters.forEach(Thread::interrupt);
    }

    @Test
    void aFloodLeavesAThirdOfThePlacesToThoseWhoHoldNone() {
        var turns = new Turns(Lane.SIGNATURE, Duration.ZERO, nanos::get);
        IntStream.range(0, 16).forEach(_ -> turns.take("line"));

        refused(503, () -> turns.take("line"));
        List<Turns.Place> counters = IntStream.range(0, 8).mapToObj(turns::take).toList();
        refused(503, () -> turns.take("one too many"));

        counters.getFirst().leave();
        refused(503, () -> turns.take("line"));
        turns.take("one too many");
        assertThat(turns.waiting()).isZero();
    }

    @Test
    void anUrgentRequestIsServedBeforeThoseOfAFloodThatCameEarlier() throws InterruptedException {
        var turns = new Turns(Lane.SURVEY, Duration.ofDays(1), nanos::get);
        Turns.Place first = turns.take("a");
        turns.take("b");
        for (String flood : List.of("a", "b")) {
            IntStream.range(0, 63).forEach(_ -> queue(turns, flood));
            refused(429, () -> turns.take(flood));
        }
        queue(turns, "c");
        queue(turns, "c");
        refused(503, () -> turns.take("c"));
        queue(turns, "urgent");

        var order = new ArrayList<String>();
        for (Turns.Place place = first; order.size() < 4; ) {
            place.leave();
            Served next = served.take();
            order.add(next.caller());
            place = next.place();
        }

        assertThat(order).containsExactly("a", "c", "urgent", "a");
    }

    @Test
    void aCallerMaySendFiveSecondsWorthAtOnceAndThenItsRate() {
        var turns = new Turns(Lane.UPLOAD, Duration.ZERO, nanos::get);
        IntStream.range(0, 500).forEach(_ -> turns.take("eager").leave());
        refused(429, () -> turns.take("eager"));

        // So many others that idle accounts are swept.
        IntStream.range(0, 3000).forEach(other -> turns.take(other).leave());
        refused(429, () -> turns.take("eager"));

        nanos.addAndGet(Duration.ofSeconds(1).toNanos());
        IntStream.range(0, 100).forEach(_ -> turns.take("eager").leave());
        refused(429, () -> turns.take("eager"));
    }

    private void queue(Turns turns, String caller) {
        int before = turns.waiting();
        Thread waiter = Thread.ofVirtual().start(() -> {
            try {
                served.add(new Served(caller, turns.take(caller)));
            } catch (Problem _) {
                // Dismissed at the test's end.
            }
        });
        waiters.add(waiter);
        while (turns.waiting() == before) {
            assertThat(waiter.isAlive()).as(caller + " waits").isTrue();
            LockSupport.parkNanos(100_000);
        }
    }

    private static void refused(int status, Runnable call) {
        assertThatExceptionOfType(Problem.class).isThrownBy(call::run).satisfies(problem -> {
            assertThat(problem.body().status()).isEqualTo(status);
            assertThat(problem.body().type()).isEqualTo(Problem.BUSY);
        });
    }
}
