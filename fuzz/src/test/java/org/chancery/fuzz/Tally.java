package org.chancery.fuzz;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * What one target's run came to.
 *
 * @param edges the branches that were taken, in Chancery and the parsing libraries
 * @param findings the files that hold the inputs
 * @param finished whether the fuzzer ran to the end of its time
 */
record Tally(
        Targets target,
        long executions,
        long edges,
        Duration wall,
        Duration cpu,
        List<Path> findings,
        boolean finished) {
    static final String HEADER =
            "%-12s %12s %7s %7s %7s %9s".formatted("Target", "Executions", "Edges", "Wall s", "CPU s", "Findings");

    private static final Pattern EXECUTIONS = Pattern.compile("(?m)^(?:#|stat::number_of_executed_units: )(\\d+)");
    private static final Pattern EDGES = Pattern.compile(" cov: (\\d+)");
    private static final Pattern DONE = Pattern.compile("(?m)^Done \\d+ runs");

    /** From what libFuzzer wrote. */
    static Tally of(Targets target, String log, Duration wall, Duration cpu, List<Path> findings) {
        return new Tally(
                target,
                last(EXECUTIONS, log),
                last(EDGES, log),
                wall,
                cpu,
                findings,
                DONE.matcher(log).find());
    }

    private static long last(Pattern figure, String log) {
        return figure.matcher(log)
                .results()
                .mapToLong(found -> Long.parseLong(found.group(1)))
                .reduce(0, (_, next) -> next);
    }

    boolean clean() {
        return finished && findings.isEmpty();
    }

    String row() {
        String row = row(
                target.toString(), executions, String.format(Locale.ROOT, "%,d", edges), wall, cpu, findings.size());
        return finished ? row : row + "  stopped early";
    }

    static String total(List<Tally> all) {
        return row(
                "In all",
                all.stream().mapToLong(Tally::executions).sum(),
                "",
                all.stream().map(Tally::wall).reduce(Duration.ZERO, Duration::plus),
                all.stream().map(Tally::cpu).reduce(Duration.ZERO, Duration::plus),
                all.stream().mapToInt(tally -> tally.findings().size()).sum());
    }

    private static String row(String name, long executions, String edges, Duration wall, Duration cpu, int findings) {
        return String.format(
                Locale.ROOT,
                "%-12s %,12d %7s %,7d %,7d %9d",
                name,
                executions,
                edges,
                wall.toSeconds(),
                cpu.toSeconds(),
                findings);
    }
}
