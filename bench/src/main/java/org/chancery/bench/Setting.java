package org.chancery.bench;

import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;

/**
 * What a benchmark is given.
 *
 * @param folder its own, which is removed afterwards
 * @param vaults the folder of the test tokens' files, made when it is first asked for
 * @param documents the size of a large batch, of which other sizes are shares
 */
public record Setting(String name, Path folder, Tokens vaults, int documents, int rounds, Consumer<String> progress) {
    /** Makes the test tokens once. */
    public interface Tokens {
        Path get() throws InterruptedException;
    }

    /** The limit or peer runs first, last and between the rounds, so that a machine that drifts moves both. */
    public Measurement alternate(String unit, DoubleSupplier work, String besideUnit, DoubleSupplier beside) {
        var values = new Series(unit);
        var besides = new Series(besideUnit);
        besides.add(beside.getAsDouble());
        for (int round = 1; round <= rounds; round++) {
            double value = values.add(work.getAsDouble());
            double after = besides.add(beside.getAsDouble());
            progress.accept(String.format(
                    Locale.ROOT,
                    "Round %d of %d: %,.0f %s, then %,.0f %s",
                    round,
                    rounds,
                    value,
                    unit,
                    after,
                    besideUnit));
        }
        return Measurement.of(name, values, besides);
    }

    /** So many hundredths of the documents, and at least one. */
    public int percent(int share) {
        return Math.toIntExact(Math.ceilDiv((long) documents * share, 100));
    }
}
