package org.chancery.service.plan;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Objects;
import org.chancery.icao.internal.plan.Conditions;
import org.chancery.icao.internal.plan.Meter;
import org.chancery.icao.internal.plan.Road;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.signing.Mode;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.service.api.Name;
import org.chancery.service.api.Problem;
import org.jspecify.annotations.Nullable;

/**
 * What to rehearse. With no mode and no algorithm, it is the sensible choices.
 *
 * @param vaults those to measure on. By default they are all that open by themselves; none means no measurement
 */
public record PlanRequest(
        @Nullable Mode mode,
        @Size(max = 2) @Nullable List<@NotNull String> csca,
        @Size(max = 2) @Nullable List<@NotNull String> ds,
        @Nullable String chip,

        @Min(Conditions.SMALLEST_PORTRAIT) @Max(Conditions.LARGEST_PORTRAIT) @Nullable
        Integer portraitBytes,

        @Min(Conditions.SHORTEST_BLOCK) @Max(Conditions.LONGEST_BLOCK) @Nullable
        Integer blockSize,

        @Size(max = 16) @Nullable List<@Name String> vaults,
        @Min(1) @Max(Meter.MOST_THREADS) @Nullable Integer threads,
        @Min(1) @Max(Meter.MOST_MILLIS) @Nullable Integer millis) {

    List<Road> roads() {
        List<Algorithm> cscas = algorithms("csca", csca);
        List<Algorithm> signers = algorithms("ds", ds);
        return Problem.inField("mode", () -> Road.askedFor(mode, cscas, signers));
    }

    List<Road> everyMode() {
        List<Algorithm> cscas = algorithms("csca", csca);
        List<Algorithm> signers = algorithms("ds", ds);
        return Problem.inField("mode", () -> Road.everyMode(cscas, signers));
    }

    Conditions conditions() {
        String named = chip;
        return new Conditions(
                named == null ? ChipCapacity.GENERIC : Problem.inField("chip", () -> ChipCapacity.parse(named)),
                Objects.requireNonNullElse(portraitBytes, Conditions.USUAL_PORTRAIT),
                Objects.requireNonNullElse(blockSize, Conditions.SHORT_BLOCK));
    }

    Meter meter(List<Meter.Source> sources) {
        return new Meter(
                sources,
                Objects.requireNonNullElse(threads, Meter.USUAL_THREADS),
                Objects.requireNonNullElse(millis, Meter.USUAL_MILLIS));
    }

    private static List<Algorithm> algorithms(String field, @Nullable List<String> names) {
        return names == null
                ? List.of()
                : Problem.inField(
                        field, () -> names.stream().map(Algorithms::named).toList());
    }
}
