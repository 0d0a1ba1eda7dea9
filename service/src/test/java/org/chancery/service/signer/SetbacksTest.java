package org.chancery.service.signer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.chancery.icao.signing.Mode;
import org.chancery.keys.VaultException;
import org.junit.jupiter.api.Test;

class SetbacksTest {
    private final AtomicLong timer = new AtomicLong();
    private final Setbacks setbacks = new Setbacks(timer::get);
    private final Team.Identity team = new Team.Identity(Mode.CLASSICAL, List.of(UUID.randomUUID()));

    @Test
    void aVaultThatOnlyFailsSpendsFewSignaturesInAnHour() {
        int spent = 0;
        for (;
                timer.get() < Duration.ofHours(1).toNanos();
                timer.addAndGet(Duration.ofMillis(100).toNanos())) {
            try {
                setbacks.requireRested(team);
            } catch (VaultException resting) {
                continue;
            }
            spent++;
            setbacks.failed(team, new VaultException("wrong"));
        }
        assertThat(spent).isBetween(120, 150);
    }

    @Test
    void oneCallerTriesAfterARestAndItsGoodSignatureEndsIt() {
        for (int call = 0; call < Setbacks.WITHOUT_REST; call++) {
            setbacks.failed(team, new VaultException("it does not verify"));
        }
        assertThatThrownBy(() -> setbacks.requireRested(team)).hasMessageContaining("it does not verify");

        timer.addAndGet(Duration.ofSeconds(1).toNanos());
        setbacks.requireRested(team);
        assertThatThrownBy(() -> setbacks.requireRested(team)).isInstanceOf(VaultException.class);

        setbacks.signed(team);
        setbacks.requireRested(team);
    }
}
