package org.chancery.icao.internal.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.signing.Mode;
import org.chancery.icao.trust.Anchors;
import org.chancery.icao.trust.PassiveAuthentication;
import org.chancery.icao.trust.Policy;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RehearsalTest {
    private static final Conditions USUAL = conditions("generic", Conditions.USUAL_PORTRAIT);

    @ParameterizedTest
    @EnumSource(Mode.class)
    void theSpecimenIsAPassportThatPassesAuthentication(Mode mode) {
        Specimen specimen = Specimen.of(road(mode, "", ""), USUAL);
        Anchors anchors =
                Anchors.of(specimen.chains().stream().map(Specimen.Chain::csca).toList());
        Policy policy = mode == Mode.CLASSICAL ? Policy.ANY_ALGORITHM : Policy.POST_QUANTUM;

        assertThat(new PassiveAuthentication(anchors, List.of())
                        .check(specimen.files(), Specimen.ISSUED, policy)
                        .reasons())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"40000, 20000", "131072, 20000", "131072, 100000", "40000, 100000", "74800, 20000", "75100, 100000"})
    void theLargestPortraitFitsAndALargerOneDoesNot(int capacity, int tried) {
        String chip = "generic,capacity=" + capacity + ",largest-file=" + capacity;
        Road road = road(Mode.POST_QUANTUM, "", "");

        int largest = forecast(road, conditions(chip, tried)).fit().largestPortrait();

        assertThat(forecast(road, conditions(chip, largest)).fit().fits()).isTrue();
        assertThat(forecast(road, conditions(chip, largest + 1)).fit().fits()).isFalse();
    }

    @Test
    void signaturesAreLeftBlankOnlyWhereThatChangesNoSize() {
        Road fixed = Road.askedFor(
                        null, List.of(Algorithms.named("RSA-PSS-2048")), List.of(Algorithms.named("ML-DSA-44")))
                .getFirst();
        Specimen real = Specimen.of(fixed, USUAL);
        Specimen sized = Specimen.forSizes(fixed, USUAL);

        assertThat(sized.files().sizes()).isEqualTo(real.files().sizes());
        assertThat(sized.chains().getFirst().csca().encoded())
                .hasSameSizeAs(real.chains().getFirst().csca().encoded())
                .endsWith(new byte[100]);
        for (String varying : List.of("ECDSA-P256", "Falcon-512", "MLDSA44-ECDSA-P256-SHA256")) {
            Road road = Road.askedFor(null, List.of(Algorithms.named(varying)), List.of())
                    .getFirst();
            Specimen.Chain chain = Specimen.forSizes(road, USUAL).chains().getFirst();
            assertThat(chain.ds().verify(chain.csca().key()).isValid())
                    .as(varying)
                    .isTrue();
        }
    }

    @Test
    void onTheDefaultChipThePortraitEndsAtTheLargestFile() {
        Road road = road(Mode.POST_QUANTUM, "", "");

        int largest = forecast(road, conditions("generic", 20_000)).fit().largestPortrait();

        assertThat(forecast(road, conditions("generic", largest)).fit().fits()).isTrue();
        assertThat(forecast(road, conditions("generic", largest + 1)).fit().excess())
                .contains("largest file of 65,535");
    }

    @Test
    void aSecurityObjectOverTheLargestFileLeavesRoomForNoPortrait() {
        Forecast forecast =
                forecast(road(null, "SLH-DSA-SHA2-128f", "SLH-DSA-SHA2-128f"), conditions("jmrtd-applet", 10_000));

        assertThat(forecast.fit().excess()).contains("EF.SOD", "largest file of 32,767");
        assertThat(forecast.fit().spareBytes()).isPositive();
        assertThat(forecast.fit().largestPortrait()).isZero();
        assertThat(forecast.reading().protocol()).isEqualTo(ChipAccess.BAC);
    }

    @ParameterizedTest
    @CsvSource({
        "CLASSICAL, '', '', icao, accepts, false",
        "POST_QUANTUM, '', '', standard, needs-upgrade, true",
        "POST_QUANTUM, '', Falcon-512, experimental, needs-upgrade, true",
        ", ECDSA-P256, ML-DSA-44, standard, needs-upgrade, false",
        "HYBRID_1, '', '', experimental, may-refuse, true",
        "HYBRID_2, ML-DSA-65, RSA-PSS-2048, experimental, accepts, true"
    })
    void aRoadStandsNoHigherThanItsLowestPart(
            Mode mode, String csca, String ds, String standing, String reader, boolean postQuantum) {
        Road road = road(mode, csca, ds);

        assertThat(road.standing()).hasToString(standing);
        assertThat(road.todaysReader()).hasToString(reader);
        assertThat(road.postQuantum()).isEqualTo(postQuantum);
    }

    @Test
    void algorithmsThatDoNotSuitTheModeAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> road(Mode.CLASSICAL, "", "ML-DSA-44"));
        assertThatIllegalArgumentException().isThrownBy(() -> road(null, "", "ML-DSA-44 ECDSA-P256"));
        assertThatIllegalArgumentException().isThrownBy(() -> road(Mode.HYBRID_1, "ML-DSA-65 ML-DSA-87", ""));
    }

    /** Opening takes four APDUs, and the file three. Each command and answer is one frame. */
    @Test
    void theTimeIsTheBitsOnTheAirAndAnAllowanceForTheChip() {
        ReadCost cost = ReadCost.of(Map.of(ElementaryFile.COM, 22), Conditions.SHORT_BLOCK);
        long air = Math.round((cost.bytesSent() + cost.bytesReceived() + 14 * 3) * 9 / 105.9375);

        assertThat(cost.apdus()).isEqualTo(7);
        assertThat(cost.times().getFirst()).isEqualTo(new ReadCost.Time(106, air, air + 7 * 10 + 100));
        assertThat(cost.times()).extracting(ReadCost.Time::kilobitsPerSecond).containsExactly(106, 212, 424, 848);
    }

    private static Forecast forecast(Road road, Conditions conditions) {
        return Rehearsal.of(List.of(road), conditions, Meter.none()).forecasts().getFirst();
    }

    private static Conditions conditions(String chip, int portrait) {
        return new Conditions(ChipCapacity.parse(chip), portrait, Conditions.SHORT_BLOCK);
    }

    private static Road road(Mode mode, String cscas, String signers) {
        return Road.askedFor(mode, algorithms(cscas), algorithms(signers)).getFirst();
    }

    private static List<Algorithm> algorithms(String names) {
        return Stream.of(names.split(" "))
                .filter(name -> !name.isEmpty())
                .map(Algorithms::named)
                .toList();
    }
}
