package org.chancery.bench;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * A figure, beside the limit or peer that it is held against.
 *
 * @param spread where several rounds were run, of which both figures are the medians
 */
public record Measurement(
        String name,
        double value,
        String unit,
        double beside,
        String besideUnit,
        double ratio,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Spread spread) {
    /** The lowest and the highest of the rounds. */
    public record Spread(int rounds, double lowest, double highest, double lowestBeside, double highestBeside) {}

    /** Of one round. */
    public Measurement(String name, double value, String unit, double beside, String besideUnit, double ratio) {
        this(name, value, unit, beside, besideUnit, ratio, null);
    }

    public static Measurement of(String name, Series values, Series beside) {
        var spread = new Spread(values.size(), values.lowest(), values.highest(), beside.lowest(), beside.highest());
        return new Measurement(
                name,
                values.median(),
                values.unit(),
                beside.median(),
                beside.unit(),
                values.median() / beside.median(),
                spread);
    }
}
