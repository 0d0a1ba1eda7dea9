package org.chancery.cli.bench;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.chancery.bench.BatchBenchmark;
import org.chancery.bench.Measurement;
import org.chancery.bench.console.ConsoleBenchmark;
import org.chancery.bench.overload.OverloadBenchmark;
import org.chancery.bench.overload.OverloadReport;
import org.chancery.bench.store.StoreBenchmarks;
import org.chancery.cli.demo.TestTokens;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Home;
import org.chancery.cli.terminal.Output;
import org.chancery.cli.terminal.Workspace;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs benchmarks, each on an installation of its own that is removed afterwards. */
@Command(name = "bench", description = "Run benchmarks, each beside its limit in the same run.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class BenchCommand implements Callable<Integer> {
    @Parameters(paramLabel = "NAME", description = "Such as batch-ml-dsa-44 (default: all).")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--documents",
            paramLabel = "N",
            defaultValue = "20000",
            description = "The size of a batch (default: ${DEFAULT-VALUE}).")
    private int documents;

    @Option(
            names = "--certificates",
            paramLabel = "N",
            defaultValue = "300000",
            description = "The size of the generated LDIF (default: ${DEFAULT-VALUE}).")
    private int certificates;

    @Option(
            names = "--list",
            paramLabel = "FILE",
            description = "A real master list (default: the largest of the public test data).")
    private @Nullable Path list;

    @Option(
            names = "--stored",
            paramLabel = "N",
            defaultValue = "1000000",
            description =
                    "The documents behind the console's lists, with 3 certificates for each 100 (default: ${DEFAULT-VALUE}).")
    private int stored;

    @Mixin
    private Output output;

    private @Nullable OverloadReport overload;

    record Report(
            List<Measurement> results,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            OverloadReport overload) {}

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (documents < 1 || documents > 1_000_000) {
            throw new IllegalArgumentException("--documents must be from 1 to 1000000");
        }
        if (certificates < 1 || certificates > 3_000_000) {
            throw new IllegalArgumentException("--certificates must be from 1 to 3000000");
        }
        if (stored < 1000 || stored > 10_000_000) {
            throw new IllegalArgumentException("--stored must be from 1000 to 10000000");
        }
        List<String> chosen = chosen();
        var results = new ArrayList<Measurement>();
        try (Workspace workspace = Workspace.fresh("bench");
                var store = new StoreBenchmarks(
                        workspace.folder().toAbsolutePath().resolve("pkd"), list(), certificates, output::note)) {
            for (String name : chosen) {
                Path folder = workspace.folder().toAbsolutePath();
                if (name.equals(ConsoleBenchmark.NAME)) {
                    results.addAll(ConsoleBenchmark.run(folder.resolve(name), stored, output::note));
                } else {
                    results.add(StoreBenchmarks.NAMES.contains(name) ? store.run(name) : onTokens(name, folder));
                }
            }
        }
        output.result(new Report(results, overload), () -> {
            printOverload();
            results.forEach(this::print);
        });
        return overload == null || overload.sound() ? Exit.GOOD : Exit.INVALID;
    }

    private List<String> chosen() {
        List<String> known = Stream.of(
                        BatchBenchmark.all().stream().map(BatchBenchmark::name).toList(),
                        StoreBenchmarks.NAMES,
                        List.of(OverloadBenchmark.NAME, ConsoleBenchmark.NAME))
                .flatMap(List::stream)
                .toList();
        var chosen = new ArrayList<String>();
        for (String typed : names.isEmpty() ? known : names) {
            chosen.add(known.stream()
                    .filter(typed::equalsIgnoreCase)
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException(
                            "There is no benchmark '" + typed + "'. There are: " + String.join(", ", known))));
        }
        if (chosen.contains(StoreBenchmarks.LIST) && !Files.isRegularFile(list())) {
            String missing = StoreBenchmarks.LIST + " needs a real master list, and " + list()
                    + " is none. Give one with --list";
            if (!names.isEmpty() || list != null) {
                throw new IllegalArgumentException(missing);
            }
            output.note("Left out: " + missing);
            chosen.remove(StoreBenchmarks.LIST);
        }
        return chosen.stream().distinct().toList();
    }

    private Path list() {
        return list == null ? Home.folder().resolveSibling("shared/data/masterlists/de-2026-05-28.ml") : list;
    }

    /** One pair of tokens serves all: a process can give each module only one configuration. */
    private Measurement onTokens(String name, Path workspace) throws IOException, InterruptedException {
        Path vaults = workspace.resolve("vaults");
        if (!Files.exists(vaults)) {
            TestTokens.provision(vaults, output::note).ifPresent(reason -> {
                throw new IllegalStateException(reason);
            });
        }
        if (name.equals(OverloadBenchmark.NAME)) {
            OverloadReport report = OverloadBenchmark.run(workspace.resolve(name), vaults, documents, output::note);
            overload = report;
            return report.measurement();
        }
        return BatchBenchmark.named(name).run(workspace.resolve(name), vaults, documents, output::note);
    }

    private void printOverload() {
        OverloadReport report = overload;
        if (report != null) {
            output.table(report.refusalTable());
            output.line("");
            output.table(report.trafficTable());
            output.line("");
            output.line("Meanwhile " + report.signedMeanwhile() + " of the batch's " + report.documents()
                    + " documents were signed.");
        }
    }

    private void print(Measurement result) {
        output.line(String.format(
                Locale.ROOT,
                "%s: %,.0f %s, beside %,.0f %s; ratio %.2f",
                result.name(),
                result.value(),
                result.unit(),
                result.beside(),
                result.besideUnit(),
                result.ratio()));
    }
}
