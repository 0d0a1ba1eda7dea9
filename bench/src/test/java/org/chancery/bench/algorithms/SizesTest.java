package org.chancery.bench.algorithms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.chancery.icao.internal.plan.Conditions;
import org.chancery.icao.internal.plan.Road;
import org.chancery.icao.internal.plan.Specimen;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SizesTest {
    /** The slack is what two signatures of varying length may fall short of their longest. */
    @ParameterizedTest
    @CsvSource({
        "ML-DSA-87, ML-DSA-44, 0",
        "RSA-PSS-2048, ML-DSA-65, 0",
        "ML-DSA-44, SLH-DSA-SHAKE-128f, 0",
        "MLDSA44-ECDSA-P256-SHA256, ECDSA-brainpoolP256r1, 10",
        "Falcon-512, Falcon-512, 50"
    })
    void theSizesAreThoseOfADocumentThatWasReallySigned(String cscaName, String dsName, int slack) {
        Algorithm csca = Algorithms.named(cscaName);
        Algorithm ds = Algorithms.named(dsName);
        Specimen real = Specimen.of(
                Road.askedFor(null, List.of(csca), List.of(ds)).getFirst(),
                new Conditions(ChipCapacity.GENERIC, Conditions.USUAL_PORTRAIT, Conditions.SHORT_BLOCK));
        Specimen.Chain chain = real.chains().getFirst();

        Pairing pairing = Paperwork.pairing(csca, ds, chain.ds().publicKey());
        int root = Paperwork.root(csca, chain.csca().publicKey()).encoded().length;

        assertThat(pairing.sod() - real.files().get(ElementaryFile.SOD).length).isBetween(0, slack);
        assertThat(pairing.dsCertificate() - chain.ds().encoded().length).isBetween(0, slack);
        assertThat(root - chain.csca().encoded().length).isBetween(0, slack);
    }

    @Test
    void keysAndTheirOutputsHaveTheLengthsOfTheirStandards() {
        Findings findings =
                new AlgorithmsBenchmark(List.of("ml-kem", "X25519", "LMS*W4", "ML-DSA-65"), _ -> {}).sizes();

        assertThat(findings.sizes())
                .extracting(Size::algorithm, Size::publicKey, Size::output)
                .containsExactly(
                        tuple("ML-DSA-65", 1952, 3309),
                        tuple("LMS-SHA256-H10-W4", 56, 2508),
                        tuple("ML-KEM-512", 800, 768),
                        tuple("ML-KEM-768", 1184, 1088),
                        tuple("ML-KEM-1024", 1568, 1568),
                        tuple("X25519", 32, 32));
    }

    @Test
    void everyAlgorithmIsPairedWithEveryOtherInBothRoles() {
        Findings findings = new AlgorithmsBenchmark(List.of("ML-DSA"), _ -> {}).sizes();

        assertThat(findings.pairings()).hasSize(9).doesNotHaveDuplicates();
        // A CSCA adds only its signature to EF.SOD, and a DS its key too.
        int smallest = sod(findings, "ML-DSA-44", "ML-DSA-44");
        assertThat(sod(findings, "ML-DSA-87", "ML-DSA-44") - smallest).isEqualTo(4627 - 2420);
        assertThat(sod(findings, "ML-DSA-44", "ML-DSA-87") - smallest).isEqualTo(4627 - 2420 + 2592 - 1312);
    }

    @Test
    void withoutAFilterTheWholeCatalogueIsMeasured() {
        assertThat(Contender.matching(List.of()))
                .extracting(Contender::name)
                .doesNotHaveDuplicates()
                .containsAll(Algorithms.all().stream().map(Algorithm::name).toList());
    }

    @Test
    void aFilterIsTextAndNoRegularExpression() {
        assertThat(Contender.matching(List.of("*brainpoolP384")))
                .extracting(Contender::name)
                .containsExactly("ECDSA-brainpoolP384r1", "MLDSA87-ECDSA-brainpoolP384r1-SHA512");
        for (String filter : List.of("ML.DSA", "(", "\\E", " ")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Contender.matching(List.of(filter)))
                    .withMessageContaining("There are: ML-DSA-44");
        }
    }

    private static int sod(Findings findings, String csca, String ds) {
        return findings.pairing(csca, ds).orElseThrow().sod();
    }
}
