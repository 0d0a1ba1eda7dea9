package org.chancery.service;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.atomic.AtomicReference;

/** A calendar that runs, and that a test can push on. */
final class TestClock extends Clock {
    // Each approval moves it on, and OpenSSL must not find a certificate from the future.
    private final AtomicReference<Duration> offset = new AtomicReference<>(Duration.ofHours(-6));

    void advance(Duration time) {
        offset.updateAndGet(time::plus);
    }

    @Override
    public Instant instant() {
        return Instant.now().plus(offset.get()).truncatedTo(ChronoUnit.MILLIS);
    }

    @Override
    public ZoneId getZone() {
        return ZoneOffset.UTC;
    }

    @Override
    public Clock withZone(ZoneId zone) {
        throw new UnsupportedOperationException();
    }
}
