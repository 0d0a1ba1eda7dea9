package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.springframework.boot.availability.ApplicationAvailabilityBean;
import org.springframework.boot.availability.AvailabilityChangeEvent;
import org.springframework.boot.availability.ReadinessState;

class ProbeTest {
    private final Office office = Office.shared();
    private final Http stranger = office.http(null);

    @Test
    void aReplicaThatIsStoppingIsAliveButNotReadyAndSaysNoMore() {
        Expect.eventually(() -> stranger.get("/health/ready").status() == 200);
        publish(ReadinessState.REFUSING_TRAFFIC);
        try {
            Http.Answer unready = stranger.get("/health/ready");

            assertThat(unready.status()).isEqualTo(503);
            assertThat(unready.json().get("detail").asString()).isEqualTo("The service is not ready.");
            assertThat(stranger.get("/health/live").text()).isEqualTo("{\"status\":\"up\"}");
        } finally {
            publish(ReadinessState.ACCEPTING_TRAFFIC);
        }
    }

    private void publish(ReadinessState state) {
        office.service
                .part(ApplicationAvailabilityBean.class)
                .onApplicationEvent(new AvailabilityChangeEvent<>(this, state));
    }
}
