package org.chancery.bench.console;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.chancery.bench.Measurement;
import org.chancery.bench.store.SpecimenWorld;

/** Times each list of the console over HTTP, in a large installation and a small one. */
public final class ConsoleBenchmark {
    public static final String NAME = "console-lists";

    private static final int WARM_UPS = 3;
    private static final int ROUNDS = 7;

    private ConsoleBenchmark() {}

    /** The large one has so many documents, and three certificates for every hundred. The small one has one batch. */
    public static List<Measurement> run(Path folder, int documents, Consumer<String> progress)
            throws IOException, InterruptedException {
        var world = new SpecimenWorld();
        try (var smallSite = new Site(folder.resolve("small"), Math.min(documents, Filler.BATCH));
                var largeSite = new Site(folder.resolve("large"), documents)) {
            progress.accept(String.format(
                    Locale.ENGLISH, "Filling a small installation, and one with %,d documents", documents));
            Site.Stock small = smallSite.fill(world);
            Site.Stock large = largeSite.fill(world);
            progress.accept("Timing the pages");
            var results = new ArrayList<Measurement>();
            double beside = small.console().millis(Visit.analysis());
            results.add(measured("pkd-analysis-first-view", large.console().millis(Visit.analysis()), beside));
            List<Visit> smallVisits = Visit.all(small);
            List<Visit> largeVisits = Visit.all(large);
            for (int i = 0; i < largeVisits.size(); i++) {
                results.add(inTurns(large.console(), largeVisits.get(i), small.console(), smallVisits.get(i)));
            }
            return results;
        }
    }

    /** The two take turns, so that a busy machine slows both. */
    private static Measurement inTurns(Console large, Visit inLarge, Console small, Visit inSmall)
            throws IOException, InterruptedException {
        var largeTimes = new ArrayList<Double>();
        var smallTimes = new ArrayList<Double>();
        for (int round = 0; round < WARM_UPS + ROUNDS; round++) {
            smallTimes.add(small.millis(inSmall));
            largeTimes.add(large.millis(inLarge));
        }
        return measured(inLarge.name(), median(largeTimes), median(smallTimes));
    }

    private static double median(List<Double> times) {
        return times.stream().skip(WARM_UPS).sorted().toList().get(ROUNDS / 2);
    }

    private static Measurement measured(String page, double large, double small) {
        return new Measurement(NAME + "/" + page, large, "ms", small, "ms in a small installation", large / small);
    }
}
