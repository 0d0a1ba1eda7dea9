package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.service.Expect.invalid;

import java.util.List;
import org.chancery.client.Plans;
import org.junit.jupiter.api.Test;

/** The rehearsal's route, on the shared tokens. */
class PlanTest {
    private final Office office = Office.shared();

    @Test
    void aHybridIsMeasuredOnBothTokensAndLeavesNoKeyBehind() {
        long registered = office.count("vault_keys");
        long recorded = office.count("audit_records where action = 'rehearsal.started'");

        Plans.Forecast forecast = rehearse("hybrid-2", "MLDSA65-ECDSA-brainpoolP256r1-SHA512", null);

        assertThat(forecast.chains())
                .extracting(chain -> chain.rate().vaults())
                .containsExactly(List.of(Office.CLASSICAL), List.of(Office.POST_QUANTUM, Office.CLASSICAL));
        assertThat(forecast.chains())
                .allMatch(chain -> forecast.documentsPerSecond() < chain.rate().perSecond());
        assertThat(forecast.files()).extracting(Plans.FileSize::name).contains("EF.SOD", "EF.SOD2");
        assertThat(office.count("vault_keys")).isEqualTo(registered);
        assertThat(office.count("audit_records where action = 'rehearsal.started'"))
                .isEqualTo(recorded + 1);
    }

    @Test
    void anAlgorithmThatTheNamedVaultsLackHasSizesButNoRate() {
        Plans.Forecast forecast = rehearse(null, "ML-DSA-65", List.of(Office.CLASSICAL));

        assertThat(forecast.chains().getFirst().ds().signatureBytes()).isEqualTo(3309);
        assertThat(forecast.chains().getFirst().rate()).isNull();
        assertThat(forecast.documentsPerSecond()).isNull();
    }

    @Test
    void aWrongQuestionNamesItsField() {
        invalid("ds", "Unknown algorithm", () -> rehearse(null, "Dilithium2", null));
        invalid("mode", "does not suit", () -> rehearse("classical", "ML-DSA-44", null));
        invalid("vaults", "no vault named", () -> rehearse(null, "ML-DSA-44", List.of("absent")));
    }

    private Plans.Forecast rehearse(String mode, String ds, List<String> vaults) {
        var question = new Plans.Question(mode, List.of(), List.of(ds), null, null, null, vaults, 2, 10);
        return office.requester.plans().rehearse(question).forecasts().getFirst();
    }
}
