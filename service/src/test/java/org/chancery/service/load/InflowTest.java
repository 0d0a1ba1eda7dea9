package org.chancery.service.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.coyote.InputBuffer;
import org.apache.tomcat.util.net.ApplicationBufferHandler;
import org.junit.jupiter.api.Test;

class InflowTest {
    private final AtomicLong nanos = new AtomicLong();

    @Test
    void aSlowLineMayTakeHoursAndTheServicesOwnPausesDoNotCount() throws IOException {
        Inflow body = arrivingEachSecond(1100);

        for (int second = 0; second < 10_000; second++) {
            assertThat(body.doRead(null)).isEqualTo(1100);
            nanos.addAndGet(Duration.ofMinutes(1).toNanos());
        }
    }

    @Test
    void aBodyThatDripsIsCutOffAfterItsGrace() throws IOException {
        Inflow body = arrivingEachSecond(10);
        for (int second = 1; second < 30; second++) {
            body.doRead(null);
        }

        assertThatThrownBy(() -> body.doRead(null)).hasMessageContaining("less than 1 KB a second");
    }

    private Inflow arrivingEachSecond(int bytes) {
        var wire = new InputBuffer() {
            @Override
            public int doRead(ApplicationBufferHandler handler) {
                nanos.addAndGet(Duration.ofSeconds(1).toNanos());
                return bytes;
            }

            @Override
            public int available() {
                return 0;
            }
        };
        var body = new Inflow(wire, -1, false, new Room(1, "tests"), nanos::get);
        body.allow(Long.MAX_VALUE);
        return body;
    }
}
