package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.chancery.service.database.ClusterTime;
import org.chancery.service.database.Database;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

class ClusterTimeTest {
    @Test
    void aReplicaWhoseClockIsSteppedGoesByTheDatabases() {
        // Six hours slow.
        var machine = new TestClock();
        Database database = Databases.fresh();
        try (var time = new ClusterTime(
                new DriverManagerDataSource(database.url(), database.user(), database.password()), machine)) {
            Clock calendar = time.calendar(Clock.offset(machine, Duration.ofDays(1)));
            for (Duration step : List.of(Duration.ZERO, Duration.ofDays(-3), Duration.ofDays(400))) {
                machine.advance(step);
                assertThat(time.now()).isCloseTo(Instant.now(), within(Duration.ofMinutes(1)));
                assertThat(calendar.instant())
                        .isCloseTo(Instant.now().plus(Duration.ofDays(1)), within(Duration.ofMinutes(1)));
            }
        }
    }
}
