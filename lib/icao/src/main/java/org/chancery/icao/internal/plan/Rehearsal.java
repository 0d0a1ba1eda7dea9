package org.chancery.icao.internal.plan;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The answer to "what if we chose this?", for each road that was asked about.
 *
 * @param chip as {@link ChipCapacity#parse} reads it
 */
public record Rehearsal(String chip, int capacityBytes, int portraitBytes, int blockSize, List<Forecast> forecasts) {
    /** The specimens are made side by side, and the rates measured afterwards, when nothing else of this runs. */
    public static Rehearsal of(List<Road> roads, Conditions conditions, Meter meter) {
        List<Specimen> specimens = roads.parallelStream()
                .map(road -> Specimen.forSizes(road, conditions))
                .toList();
        return new Rehearsal(
                conditions.chip().toString(),
                conditions.chip().totalBytes(),
                conditions.portraitBytes(),
                conditions.blockSize(),
                IntStream.range(0, roads.size())
                        .mapToObj(index -> Forecast.of(roads.get(index), specimens.get(index), conditions, meter))
                        .toList());
    }
}
