package org.chancery.cli.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.bench.badday.Breach;
import org.chancery.bench.badday.Fault;
import org.chancery.bench.badday.Outcome;
import org.chancery.cli.terminal.Output;

/** The bad day's tables. */
record BadDayText(Output output) {
    void print(Outcome outcome) {
        printFaults(outcome.faults());
        output.line("");
        printKinds(outcome.faults());
        output.line("");
        printPromises(outcome);
        output.line("");
        output.line(String.format(
                Locale.ROOT,
                "%,d documents reached their clients. The token made %,d signatures with %d signers' keys, %d of them wrong.",
                outcome.released(),
                outcome.signatures(),
                outcome.signers(),
                outcome.spoiled()));
        outcome.shares()
                .forEach((replica, share) ->
                        output.line(String.format(Locale.ROOT, "Replica %d signed %,d of the batch.", replica, share)));
        output.line(String.format(
                Locale.ROOT,
                "%s, with %d faults and the seed %d.",
                outcome.passed() ? "Passed" : "FAILED",
                outcome.faults().size(),
                outcome.seed()));
    }

    static String verdict(List<Breach> breaches) {
        return breaches.isEmpty()
                ? "ok"
                : "FAILED: " + breaches.stream().map(Breach::example).collect(Collectors.joining("; "));
    }

    private void printFaults(List<Outcome.Blow> blows) {
        var rows = new ArrayList<>(List.of(List.of("#", "Fault", "Batch at", "What", "Recovery", "Checked", "Result")));
        blows.forEach(blow -> rows.add(List.of(
                Integer.toString(blow.number()),
                blow.fault().toString(),
                Integer.toString(blow.signed()),
                blow.what(),
                seconds(blow.recoverySeconds()),
                Integer.toString(blow.checked()),
                verdict(blow.breaches()))));
        output.table(rows);
    }

    private void printKinds(List<Outcome.Blow> blows) {
        var rows = new ArrayList<>(List.of(List.of("Fault", "Times", "Median recovery", "Longest")));
        for (Fault fault : Fault.values()) {
            double[] times = blows.stream()
                    .filter(blow -> blow.fault() == fault)
                    .mapToDouble(Outcome.Blow::recoverySeconds)
                    .sorted()
                    .toArray();
            if (times.length > 0) {
                rows.add(List.of(
                        fault.toString(),
                        Integer.toString(times.length),
                        seconds(times[times.length / 2]),
                        seconds(times[times.length - 1])));
            }
        }
        output.table(rows);
    }

    private void printPromises(Outcome outcome) {
        List<Breach> all = Stream.concat(
                        outcome.faults().stream().flatMap(blow -> blow.breaches().stream()),
                        outcome.breaches().stream())
                .toList();
        output.table(Arrays.stream(Breach.Promise.values())
                .map(promise -> List.of(
                        promise.sentence(),
                        verdict(all.stream()
                                .filter(breach -> breach.promise() == promise)
                                .limit(1)
                                .toList())))
                .toList());
    }

    private static String seconds(double value) {
        return String.format(Locale.ROOT, "%.1f s", value);
    }
}
