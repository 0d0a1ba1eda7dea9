package org.chancery.service.monitoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SampleTest {
    private static final Duration LONG = Duration.ofMinutes(2);

    private final AtomicInteger calls = new AtomicInteger();
    private final Semaphore answers = new Semaphore(1);

    @Test
    void aThousandProbesAskTheHsmOnce() {
        var sample = new Sample<>("an HSM", LONG, LONG, calls::incrementAndGet);

        assertThat(IntStream.range(0, 1000)
                        .parallel()
                        .mapToObj(_ -> sample.by(within(LONG)).orElseThrow()))
                .containsOnly(1);
    }

    @Test
    void aBusyHsmStillCountsAsAnswering() {
        var sample = new Sample<>("an HSM", Duration.ZERO, LONG, this::hangAfterOne);
        sample.by(within(LONG));

        assertThat(sample.by(within(Duration.ZERO))).contains(1);
        answers.release();
    }

    @Test
    void anHsmThatHangsIsDownAndHoldsOneThreadUntilItIsBack() {
        var sample = new Sample<>("an HSM", Duration.ZERO, Duration.ZERO, this::hangAfterOne);
        assertThat(sample.by(within(LONG))).contains(1);

        for (int probe = 0; probe < 20; probe++) {
            assertThat(sample.by(within(Duration.ofMillis(1)))).isEmpty();
        }
        assertThat(answers.getQueueLength()).isLessThanOrEqualTo(1);

        answers.release(2);
        assertThat(sample.by(within(LONG))).isPresent();
    }

    @Test
    void aFailureIsNotAskedAboutAgainAtOnce() {
        var sample = new Sample<Integer>("an HSM", LONG, LONG, () -> {
            throw new IllegalStateException("away " + calls.incrementAndGet());
        });

        assertThat(sample.by(within(LONG))).isEmpty();
        assertThat(sample.by(within(LONG))).isEmpty();
        assertThat(calls).hasValue(1);
    }

    private int hangAfterOne() {
        answers.acquireUninterruptibly();
        return calls.incrementAndGet();
    }

    private static long within(Duration time) {
        return System.nanoTime() + time.toNanos();
    }
}
