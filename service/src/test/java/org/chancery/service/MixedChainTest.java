package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.chancery.client.Signer;
import org.chancery.service.report.Census;
import org.chancery.service.report.Circulation;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class MixedChainTest {
    @Test
    void anMlDsaSignerUnderAClassicalCscaIsNotQuantumSafeNowOrInAnyYearToCome() {
        try (Office office = Office.utopia()) {
            Works works = office.facility();
            var mixed = new Signer.NewDocumentSigner(
                    works.name, "ML-DSA-44", Office.POST_QUANTUM, "classical", null, 100L, null, null);
            office.certify(office.requester.signer().create(mixed).id());
            assertThat(works.sign(Works.hashed()).mode()).isEqualTo("post-quantum");

            Circulation circulation = office.service.part(Census.class).circulation();

            assertThat(circulation.safeNow()).isZero();
            assertThat(circulation.years()).isNotEmpty().allMatch(year -> year.asSet() == 0);
            assertThat(circulation.years().getLast().atBest()).isEqualTo(100, within(0.01));
        }
    }
}
