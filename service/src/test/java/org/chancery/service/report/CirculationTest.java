package org.chancery.service.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.chancery.icao.signing.Mode;
import org.junit.jupiter.api.Test;

class CirculationTest {
    private static final Instant LAST_DAY_OF_2026 = Instant.parse("2026-12-31T12:00:00Z");

    @Test
    void theLastClassicalPassportHoldsTheShareBackForItsWholeLife() {
        var passports = new Circulation.Cohort(
                2026, 2036, false, 1200, 1200, 1200, day -> day.getYear() < 2028 ? Mode.CLASSICAL : Mode.HYBRID_2);

        assertThat(Circulation.of(List.of(passports), LAST_DAY_OF_2026).years())
                .startsWith(new Circulation.YearEnd(2026, 1200, 0, 0), new Circulation.YearEnd(2027, 2400, 0, 50))
                .contains(
                        new Circulation.YearEnd(2030, 6000, 60, 80),
                        new Circulation.YearEnd(2036, 12_000, 90, 100),
                        new Circulation.YearEnd(2037, 12_000, 100, 100));
    }

    @Test
    void aKindThatIsNoLongerIssuedOnlyExpires() {
        var classical = new Circulation.Cohort(2024, 2027, false, 30, 30, 0, _ -> Mode.CLASSICAL);
        var safe = new Circulation.Cohort(2025, 2028, true, 10, 10, 0, _ -> Mode.CLASSICAL);

        Circulation circulation = Circulation.of(List.of(classical, safe), LAST_DAY_OF_2026);

        assertThat(circulation.years()).extracting(Circulation.YearEnd::asSet).containsExactly(0.0, 25.0, 25.0, 100.0);
        assertThat(List.of(circulation.validNow(), circulation.safeNow())).containsExactly(40L, 10L);
    }
}
