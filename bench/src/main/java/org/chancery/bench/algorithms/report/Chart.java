package org.chancery.bench.algorithms.report;

import java.util.ArrayList;
import java.util.List;
import org.chancery.bench.algorithms.Findings;
import org.chancery.bench.algorithms.Kind;
import org.chancery.bench.algorithms.Operation;
import org.chancery.bench.algorithms.Size;
import org.chancery.bench.algorithms.Timing;
import org.chancery.bench.algorithms.report.DotChart.Dot;

/** A chart, and the name of its file. */
record Chart(String file, String title, String svg) {
    /** One for each operation that was timed, one for the sizes and one for the pairings. */
    static List<Chart> all(Findings findings) {
        var charts = new ArrayList<Chart>();
        for (Operation operation : Operation.values()) {
            List<Dot> dots = findings.results().stream()
                    .filter(timing -> timing.operation() == operation)
                    .map(Chart::dot)
                    .toList();
            if (!dots.isEmpty()) {
                String subtitle = "The time of one call, on a logarithmic scale. A whisker spans the samples.";
                charts.add(new Chart(
                        operation + ".svg",
                        operation.title(),
                        DotChart.of(operation.title(), subtitle, dots, Figures::time)));
            }
        }
        List<Dot> sizes =
                findings.sizes().stream().flatMap(size -> dots(size).stream()).toList();
        charts.add(new Chart(
                "sizes.svg",
                "Sizes",
                DotChart.of("Sizes", "In bytes, on a logarithmic scale.", sizes, Figures::whole)));
        if (!findings.pairings().isEmpty()) {
            charts.add(new Chart("pairings.svg", "EF.SOD for each pairing", PairingChart.of(findings.pairings())));
        }
        return charts;
    }

    private static Dot dot(Timing timing) {
        return new Dot(
                timing.algorithm(),
                timing.place(),
                timing.value(),
                timing.spread().lowest(),
                timing.spread().highest());
    }

    private static List<Dot> dots(Size size) {
        var dots = new ArrayList<Dot>();
        dots.add(Dot.exact(size.algorithm(), "public key", size.publicKey()));
        dots.add(Dot.exact(size.algorithm(), size.kind() == Kind.KEM ? "ciphertext" : "signature", size.output()));
        Integer certificate = size.certificate();
        if (certificate != null) {
            dots.add(Dot.exact(size.algorithm(), "certificate", certificate));
        }
        return dots;
    }
}
