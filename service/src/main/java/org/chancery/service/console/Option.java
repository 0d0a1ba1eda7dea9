package org.chancery.service.console;

import java.util.Collection;
import java.util.List;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Standing;

/** One choice of a list or a group of boxes. The hint may be empty. */
public record Option(String value, String label, String hint) {
    public Option(Object value, String label) {
        this(value.toString(), label, "");
    }

    /** Each under its own name. */
    public static List<Option> of(Collection<?> values) {
        return values.stream().map(value -> new Option(value, value.toString())).toList();
    }

    public static List<Option> ofAlgorithms(List<Algorithm> algorithms) {
        return algorithms.stream()
                .map(algorithm ->
                        new Option(algorithm.name(), algorithm.name() + " (" + standing(algorithm.standing()) + ")"))
                .toList();
    }

    public static String standing(Standing standing) {
        return switch (standing) {
            case ICAO -> "ICAO conformant";
            case STANDARD -> "standard, ahead of ICAO";
            case EXPERIMENTAL -> "experimental";
        };
    }
}
