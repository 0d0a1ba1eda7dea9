package org.chancery.service.console.migration;

import java.util.List;
import org.chancery.keys.Algorithms;
import org.chancery.service.console.Option;
import org.chancery.service.console.Screen;

/** Compares the modes under algorithms and conditions of a person's choice, which at first are the usual ones. */
public record RehearsalForm(Comparison comparison, boolean rehearsed) implements Screen {
    public static List<Option> algorithms(boolean postQuantum) {
        return Option.ofAlgorithms(Algorithms.all().stream()
                .filter(algorithm -> algorithm.postQuantum() == postQuantum)
                .toList());
    }
}
