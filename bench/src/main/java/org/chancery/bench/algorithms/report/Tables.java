package org.chancery.bench.algorithms.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.chancery.bench.algorithms.Findings;
import org.chancery.bench.algorithms.Gap;
import org.chancery.bench.algorithms.Kind;
import org.chancery.bench.algorithms.Operation;
import org.chancery.bench.algorithms.Pairing;
import org.chancery.bench.algorithms.Setting;
import org.chancery.bench.algorithms.Size;
import org.chancery.bench.algorithms.Timing;
import org.chancery.icao.internal.plan.Road;

/** The findings as tables. */
public final class Tables {
    private static final int MOST_SIGNER_COLUMNS = 6;

    private final Findings findings;

    private Tables(Findings findings) {
        this.findings = findings;
    }

    /** Without those that would be empty. */
    public static List<Table> of(Findings findings) {
        var tables = new Tables(findings);
        return Stream.of(tables.times(), List.of(tables.sizes(), tables.pairings()), Published.beside(findings))
                .flatMap(List::stream)
                .filter(table -> table.rows().size() > 1 || !table.notes().isEmpty())
                .toList();
    }

    /** How the times were taken, and how to read them. */
    public static List<String> legend(Findings findings) {
        Setting setting = findings.setting();
        if (setting == null) {
            return List.of("This run measured sizes alone, which are the same on every machine.");
        }
        String load = setting.loadBefore() < 0
                ? ""
                : " The load average before it was " + Figures.decimal(setting.loadBefore(), 1) + ".";
        return List.of(
                String.format(
                        Locale.ROOT,
                        "A %s run on %d cores of %s, under %s, with %s.%s",
                        setting.pace(),
                        setting.cores(),
                        setting.processor(),
                        setting.system(),
                        setting.java(),
                        load),
                "A time is the mean of a call on one thread, with the samples' standard deviation, or \"once\" for a single call.",
                "Chancery always verifies outside the HSM, so tokens have no times for verifying.");
    }

    private List<Table> times() {
        var tables = new ArrayList<Table>();
        tables.add(times("Signatures in software", Kind.CATALOGUE, Timing.SOFTWARE));
        Stream.concat(
                        findings.results().stream().map(Timing::place),
                        findings.gaps().stream().map(Gap::place))
                .distinct()
                .filter(place -> !place.equals(Timing.SOFTWARE))
                .forEach(place -> tables.add(times("Signatures on " + place, Kind.CATALOGUE, place)));
        tables.add(times("Stateful signatures in software", Kind.STATEFUL, Timing.SOFTWARE));
        tables.add(times("Key encapsulation in software", Kind.KEM, Timing.SOFTWARE));
        return tables;
    }

    private Table times(String title, Kind kind, String place) {
        List<Operation> operations = kind.operations().stream()
                .filter(operation -> operation.needsPrivateKey() || place.equals(Timing.SOFTWARE))
                .toList();
        List<Timing> timings = findings.results().stream()
                .filter(timing -> timing.kind() == kind && timing.place().equals(place))
                .toList();
        var rows = new ArrayList<List<String>>();
        rows.add(row("Algorithm", operations, Operation::title));
        timings.stream()
                .map(Timing::algorithm)
                .distinct()
                .forEach(algorithm ->
                        rows.add(row(algorithm, operations, operation -> cell(timings, algorithm, operation))));
        return new Table(title, timings.isEmpty() ? List.of() : rows, gapsAt(place));
    }

    private static String cell(List<Timing> timings, String algorithm, Operation operation) {
        return timings.stream()
                .filter(timing -> timing.algorithm().equals(algorithm) && timing.operation() == operation)
                .map(timing -> Figures.time(timing.spread()))
                .findFirst()
                .orElse("failed");
    }

    private List<String> gapsAt(String place) {
        var notes = new ArrayList<String>();
        var lacking = new ArrayList<String>();
        for (Gap gap : findings.gaps()) {
            if (gap.place().equals(place) && gap.failure() == null) {
                lacking.add(gap.algorithm());
            } else if (gap.place().equals(place)) {
                notes.add(gap.algorithm() + " FAILED: " + gap.failure());
            }
        }
        if (!lacking.isEmpty()) {
            notes.add("It lacks " + String.join(", ", lacking) + ".");
        }
        return notes;
    }

    private Table sizes() {
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("Algorithm", "Standing", "Public key", "Signature or ciphertext", "Self-signed certificate"));
        for (Size size : findings.sizes()) {
            Integer certificate = size.certificate();
            rows.add(List.of(
                    size.algorithm(),
                    Objects.toString(size.standing(), "to compare"),
                    Figures.whole(size.publicKey()),
                    Figures.whole(size.output()),
                    certificate == null ? "" : Figures.whole(certificate)));
        }
        return new Table("Sizes in bytes", rows, List.of());
    }

    private Table pairings() {
        List<String> all =
                findings.pairings().stream().map(Pairing::ds).distinct().toList();
        List<String> shown = all.size() <= MOST_SIGNER_COLUMNS ? all : likelySigners(all);
        var rows = new ArrayList<List<String>>();
        rows.add(row("CSCA", shown, ds -> "DS " + ds));
        for (String csca : all) {
            rows.add(row(csca, shown, ds -> Figures.whole(sod(csca, ds))));
        }
        String rest = "The CSV, the chart and the JSON have all "
                + Figures.whole(findings.pairings().size()) + " pairings.";
        return new Table("EF.SOD in bytes, at most", rows, shown.equals(all) ? List.of() : List.of(rest));
    }

    /** Those of the rehearsal's sensible choices, and then any others that there is room for. */
    private static List<String> likelySigners(List<String> all) {
        Stream<String> sensible = Road.sensible().stream()
                .flatMap(road -> road.pairings().stream())
                .map(pairing -> pairing.ds().name())
                .filter(all::contains);
        return Stream.concat(sensible, all.stream())
                .distinct()
                .limit(MOST_SIGNER_COLUMNS)
                .toList();
    }

    private int sod(String csca, String ds) {
        return findings.pairing(csca, ds).orElseThrow().sod();
    }

    private static <T> List<String> row(String first, List<T> columns, Function<T, String> cell) {
        return Stream.concat(Stream.of(first), columns.stream().map(cell)).toList();
    }
}
