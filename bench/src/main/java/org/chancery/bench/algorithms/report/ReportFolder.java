package org.chancery.bench.algorithms.report;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.chancery.bench.algorithms.Findings;
import org.chancery.bench.algorithms.Gap;
import org.chancery.bench.algorithms.Pairing;
import org.chancery.bench.algorithms.Size;
import org.chancery.bench.algorithms.Spread;
import org.chancery.bench.algorithms.Timing;
import org.chancery.service.console.Csv;
import org.chancery.service.console.Download;
import org.jspecify.annotations.Nullable;

/** Writes the findings into a folder: {@code README.md}, the CSV files and the charts. */
public final class ReportFolder {
    private static final List<String> TIMES = List.of(
            "algorithm",
            "place",
            "operation",
            "mean_us",
            "deviation_us",
            "lowest_us",
            "highest_us",
            "samples",
            "calls",
            "beside_us",
            "ratio");
    private static final List<String> GAPS = List.of("algorithm", "place", "state", "failure");
    private static final List<String> SIZES =
            List.of("algorithm", "kind", "standing", "public_key", "output", "certificate");
    private static final List<String> PAIRINGS = List.of("csca", "ds", "ds_certificate", "sod");

    private ReportFolder() {}

    public static void write(Findings findings, Path folder) throws IOException {
        List<Download> sheets = sheets(findings);
        for (Download sheet : sheets) {
            try (OutputStream out = Files.newOutputStream(folder.resolve(sheet.name()))) {
                sheet.body().writeTo(out);
            }
        }
        List<Chart> charts = Chart.all(findings);
        for (Chart chart : charts) {
            Files.writeString(folder.resolve(chart.file()), chart.svg());
        }
        List<String> names = sheets.stream().map(Download::name).toList();
        Files.writeString(folder.resolve("README.md"), Markdown.of(findings, names, charts));
    }

    private static List<Download> sheets(Findings findings) {
        var sheets = new ArrayList<Download>();
        if (findings.setting() != null) {
            sheets.add(
                    Csv.download("times.csv", TIMES, findings.results().stream().map(ReportFolder::row)));
            sheets.add(Csv.download("gaps.csv", GAPS, findings.gaps().stream().map(ReportFolder::row)));
        }
        sheets.add(Csv.download("sizes.csv", SIZES, findings.sizes().stream().map(ReportFolder::row)));
        sheets.add(Csv.download(
                "pairings.csv", PAIRINGS, findings.pairings().stream().map(ReportFolder::row)));
        return sheets;
    }

    private static List<Object> row(Timing timing) {
        Spread spread = timing.spread();
        Double deviation = spread.deviation();
        return List.of(
                timing.algorithm(),
                timing.place(),
                timing.operation(),
                plain(timing.value()),
                deviation == null ? "" : plain(deviation),
                plain(spread.lowest()),
                plain(spread.highest()),
                spread.samples(),
                spread.calls(),
                plain(timing.beside()),
                plain(timing.ratio()));
    }

    private static List<Object> row(Gap gap) {
        return List.of(
                gap.algorithm(), gap.place(), gap.failure() == null ? "lacking" : "failed", orEmpty(gap.failure()));
    }

    private static List<Object> row(Size size) {
        return List.of(
                size.algorithm(),
                size.kind(),
                orEmpty(size.standing()),
                size.publicKey(),
                size.output(),
                orEmpty(size.certificate()));
    }

    private static List<Object> row(Pairing pairing) {
        return List.of(pairing.csca(), pairing.ds(), pairing.dsCertificate(), pairing.sod());
    }

    private static Object orEmpty(@Nullable Object value) {
        return Objects.requireNonNullElse(value, "");
    }

    /** Without an exponent. */
    private static BigDecimal plain(double number) {
        return BigDecimal.valueOf(number).setScale(3, RoundingMode.HALF_EVEN);
    }
}
