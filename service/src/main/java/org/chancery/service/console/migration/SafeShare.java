package org.chancery.service.console.migration;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.chancery.service.console.Chart;
import org.chancery.service.console.Screen;
import org.chancery.service.report.Circulation;

/** The share of the valid documents that is quantum-safe, year by year. */
public record SafeShare(Circulation circulation) implements Screen {
    public String shareNow() {
        // Rounded down, so that 100% is never said while one document is exposed.
        return circulation.validNow() == 0 ? "None valid" : 100 * circulation.safeNow() / circulation.validNow() + "%";
    }

    /** The first year from whose end on every valid document is quantum-safe. */
    public Optional<Integer> wholeFrom() {
        return circulation.years().reversed().stream()
                .takeWhile(end -> end.asSet() > 100 - 1e-9)
                .map(Circulation.YearEnd::year)
                .min(Comparator.naturalOrder());
    }

    /** The best case is drawn only where it differs, since one line would hide the other. */
    public Chart chart() {
        List<Circulation.YearEnd> years = circulation.years();
        var asSet = new Chart.Series(
                "In the modes that are set",
                years.stream().map(Circulation.YearEnd::asSet).toList());
        var atBest = new Chart.Series(
                "If every new document were safe",
                years.stream().map(Circulation.YearEnd::atBest).toList());
        return new Chart(
                "Quantum-safe share of the valid documents at each year's end, in percent",
                years.stream().map(end -> String.valueOf(end.year())).toList(),
                asSet.values().equals(atBest.values()) ? List.of(asSet) : List.of(asSet, atBest),
                Optional.empty());
    }
}
