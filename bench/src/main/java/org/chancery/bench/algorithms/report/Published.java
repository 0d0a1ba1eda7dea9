package org.chancery.bench.algorithms.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.chancery.bench.algorithms.Findings;
import org.chancery.bench.algorithms.Operation;
import org.chancery.bench.algorithms.Size;
import org.chancery.bench.algorithms.Timing;

/** Lepstra's published figures for the pre-standard algorithms, beside this run's for their successors. */
final class Published {
    private record Sod(String then, String csca, String ds, int bytes) {}

    private record Root(String then, String algorithm, int bytes) {}

    private record Time(String then, String algorithm, Operation operation, int micros) {}

    private static final List<Sod> SODS = List.of(
            new Sod("Dilithium5 and Dilithium2", "ML-DSA-87", "ML-DSA-44", 9_659),
            new Sod("Falcon-1024 and Falcon-512", "Falcon-1024", "Falcon-512", 4_124),
            new Sod("SPHINCS+ 256s and 192s", "SLH-DSA-SHA2-256s", "SLH-DSA-SHA2-192s", 47_384));

    private static final List<Root> ROOTS = List.of(
            new Root("Dilithium2", "ML-DSA-44", 4_380),
            new Root("Dilithium3", "ML-DSA-65", 5_893),
            new Root("Dilithium5", "ML-DSA-87", 7_835),
            new Root("Falcon-512", "Falcon-512", 2_182),
            new Root("Falcon-1024", "Falcon-1024", 3_694));

    private static final List<Time> TIMES = List.of(
            new Time("Dilithium2", "ML-DSA-44", Operation.GENERATE, 158),
            new Time("Dilithium2", "ML-DSA-44", Operation.SIGN, 563),
            new Time("Dilithium2", "ML-DSA-44", Operation.VERIFY, 170),
            new Time("Dilithium5", "ML-DSA-87", Operation.GENERATE, 428),
            new Time("Dilithium5", "ML-DSA-87", Operation.SIGN, 1_196),
            new Time("Dilithium5", "ML-DSA-87", Operation.VERIFY, 436),
            new Time("Falcon-512", "Falcon-512", Operation.GENERATE, 15_396),
            new Time("Falcon-512", "Falcon-512", Operation.SIGN, 1_323),
            new Time("Falcon-512", "Falcon-512", Operation.VERIFY, 74));

    private Published() {}

    static List<Table> beside(Findings findings) {
        return List.of(sizes(findings), times(findings));
    }

    private static Table sizes(Findings findings) {
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("Published for", "Measured for", "Published", "Measured", "Difference"));
        for (Sod sod : SODS) {
            findings.pairing(sod.csca(), sod.ds())
                    .ifPresent(now -> rows.add(
                            row("EF.SOD, " + sod.then(), now.csca() + " and " + now.ds(), sod.bytes(), now.sod())));
        }
        for (Root root : ROOTS) {
            for (Size now : findings.sizes()) {
                Integer certificate = now.certificate();
                if (certificate != null && now.algorithm().equals(root.algorithm())) {
                    rows.add(row("Certificate, " + root.then(), now.algorithm(), root.bytes(), certificate));
                }
            }
        }
        return new Table("Beside Lepstra's sizes, in bytes", rows, List.of());
    }

    private static List<String> row(String then, String now, int published, int measured) {
        String difference = String.format(Locale.ROOT, "%+d", measured - published);
        return List.of(then, now, Figures.whole(published), Figures.whole(measured), difference);
    }

    private static Table times(Findings findings) {
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("Published for", "Measured for", "On an i5-7500T", "Here, in software", "Ratio"));
        for (Time time : TIMES) {
            findings.results().stream()
                    .filter(now -> now.place().equals(Timing.SOFTWARE))
                    .filter(now -> now.algorithm().equals(time.algorithm()) && now.operation() == time.operation())
                    .forEach(now -> rows.add(List.of(
                            time.operation().title() + ", " + time.then(),
                            now.algorithm(),
                            Figures.time(time.micros()),
                            Figures.time(now.spread()),
                            Figures.decimal(now.value() / time.micros(), 2))));
        }
        return new Table("Beside Lepstra's times", rows, List.of());
    }
}
