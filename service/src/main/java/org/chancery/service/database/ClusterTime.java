package org.chancery.service.database;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The database's time, which is the one that all replicas share. A replica whose own clock is stepped would otherwise
 * take its peers for dead, find no work due, or sign with a key whose time has ended.
 */
public final class ClusterTime implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ClusterTime.class);

    // Within this, the machine's own clock is the finer one.
    private static final Duration TOLERANCE = Duration.ofSeconds(2);
    private static final Duration SLOWEST_READING = Duration.ofMillis(500);

    private final DataSource database;
    private final Clock machine;
    private final ScheduledExecutorService reader = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("cluster-time").daemon().factory());
    private volatile Reading last;
    private boolean skewed;

    /** A time, and the count of the timer that no step of a clock moves. */
    private record Reading(Instant time, long nanos) {
        Instant now() {
            return time.plusNanos(System.nanoTime() - nanos);
        }
    }

    public ClusterTime(DataSource database, Clock machine) {
        this.database = database;
        this.machine = machine;
        last = new Reading(machine.instant(), System.nanoTime());
        read();
        var _ = reader.scheduleWithFixedDelay(this::read, 1, 1, TimeUnit.SECONDS);
    }

    /** For the scheduler. The calendar is the injected {@link Clock}. */
    public Instant now() {
        return corrected(machine);
    }

    /** A calendar that rests on the machine's clock, with that clock's error taken out. */
    public Clock calendar(Clock own) {
        InstantSource source = () -> corrected(own);
        return source.withZone(own.getZone());
    }

    @Override
    public void close() {
        reader.shutdownNow();
    }

    private Instant corrected(Clock clock) {
        return clock.instant().plus(skew());
    }

    private Duration skew() {
        Instant before = machine.instant();
        Instant shared = last.now();
        Instant after = machine.instant();
        // Between two looks at the clock, so that a pause of this thread is not taken for a step.
        boolean agrees = shared.isAfter(before.minus(TOLERANCE)) && shared.isBefore(after.plus(TOLERANCE));
        return agrees ? Duration.ZERO : Duration.between(after, shared).truncatedTo(ChronoUnit.MILLIS);
    }

    private void read() {
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            long asked = System.nanoTime();
            try (ResultSet result = statement.executeQuery("select clock_timestamp()")) {
                long took = System.nanoTime() - asked;
                if (result.next() && took < SLOWEST_READING.toNanos()) {
                    last = new Reading(result.getObject(1, OffsetDateTime.class).toInstant(), asked + took / 2);
                }
            }
        } catch (SQLException away) {
            // The timer carries the last reading on, and nothing is signed without the database.
        }
        report(skew());
    }

    private void report(Duration skew) {
        if (!skewed && !skew.isZero()) {
            LOG.warn(
                    "This machine's clock is {} s {} the database's, so the service goes by the database's",
                    skew.abs().toSeconds(),
                    skew.isNegative() ? "ahead of" : "behind");
        }
        skewed = !skew.isZero();
    }
}
