package org.chancery.cli.bench;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.chancery.bench.Benchmark;
import org.chancery.bench.Measurement;
import org.chancery.bench.Setting;
import org.chancery.bench.console.ConsoleBenchmark;
import org.chancery.bench.overload.OverloadBenchmark;
import org.chancery.bench.overload.OverloadReport;
import org.chancery.bench.pipeline.Pipeline;
import org.chancery.bench.startup.StartUp;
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
@Command(
        name = "bench",
        description = "Run benchmarks, each beside its limit in the same run.",
        subcommands = AlgorithmsCommand.class)
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class BenchCommand implements Callable<Integer> {
    @Parameters(paramLabel = "NAME", description = "Such as batch-ml-dsa-44 (default: all, which takes over an hour).")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--documents",
            paramLabel = "N",
            defaultValue = "100000",
            description = "The size of a large batch, which other sizes follow (default: ${DEFAULT-VALUE}).")
    private int documents;

    @Option(
            names = "--rounds",
            paramLabel = "N",
            defaultValue = "3",
            description = "How often the pipeline's figures are measured (default: ${DEFAULT-VALUE}).")
    private int rounds;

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
        requireWithin("--documents", documents, 1, 200_000);
        requireWithin("--rounds", rounds, 1, 20);
        requireWithin("--certificates", certificates, 1, 3_000_000);
        requireWithin("--stored", stored, 1000, 10_000_000);
        var results = new ArrayList<Measurement>();
        try (Workspace workspace = Workspace.fresh("bench");
                var store = new StoreBenchmarks(
                        workspace.folder().toAbsolutePath().resolve("pkd"), list(), certificates, output::note)) {
            for (Benchmark benchmark : chosen(known(store))) {
                results.addAll(run(benchmark, workspace.folder().toAbsolutePath()));
            }
        }
        output.result(new Report(results, overload), () -> {
            printOverload();
            results.forEach(this::print);
        });
        return overload == null || overload.sound() ? Exit.GOOD : Exit.INVALID;
    }

    private static void requireWithin(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(option + " must be from " + least + " to " + most);
        }
    }

    private List<Benchmark> known(StoreBenchmarks store) {
        var known = new ArrayList<>(Pipeline.BENCHMARKS);
        StoreBenchmarks.NAMES.forEach(name -> known.add(new Benchmark(name, _ -> List.of(store.run(name)))));
        known.add(new Benchmark(OverloadBenchmark.NAME, this::flood));
        known.add(new Benchmark(
                ConsoleBenchmark.NAME, setting -> ConsoleBenchmark.run(setting.folder(), stored, output::note)));
        known.add(StartUp.of(Home.launcher()));
        return known;
    }

    private List<Benchmark> chosen(List<Benchmark> benchmarks) {
        List<String> known = benchmarks.stream().map(Benchmark::name).toList();
        var chosen = new ArrayList<String>();
        for (String typed : names.isEmpty() ? known : names) {
            chosen.add(known.stream()
                    .filter(typed::equalsIgnoreCase)
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("There is no benchmark '" + typed + "'. There are: "
                            + String.join(", ", known) + ". See also: bench algorithms")));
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
        return chosen.stream()
                .distinct()
                .map(name -> benchmarks.get(known.indexOf(name)))
                .toList();
    }

    private Path list() {
        return list == null ? Home.folder().resolveSibling("shared/data/masterlists/de-2026-05-28.ml") : list;
    }

    private List<Measurement> run(Benchmark benchmark, Path workspace) throws IOException, InterruptedException {
        output.note(benchmark.name());
        try (Workspace own = Workspace.at(workspace.resolve(benchmark.name()))) {
            var setting = new Setting(
                    benchmark.name(),
                    own.folder(),
                    () -> tokens(workspace.resolve("vaults")),
                    documents,
                    rounds,
                    text -> output.note("  " + text));
            return benchmark.work().run(setting);
        }
    }

    /** One pair of tokens serves all: a process can give each module only one configuration. */
    private Path tokens(Path vaults) throws InterruptedException {
        if (!Files.exists(vaults)) {
            TestTokens.provision(vaults, output::note).ifPresent(reason -> {
                throw new IllegalStateException(reason);
            });
        }
        return vaults;
    }

    private List<Measurement> flood(Setting setting) throws IOException, InterruptedException {
        OverloadReport report = OverloadBenchmark.run(
                setting.folder().resolve("data"), setting.vaults().get(), setting.percent(20), setting.progress());
        overload = report;
        return List.of(report.measurement());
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
        Measurement.Spread spread = result.spread();
        output.line(String.format(
                Locale.ROOT,
                "%s: %s%s %s, beside %s%s %s; ratio %.2f",
                result.name(),
                figure(result.value()),
                spread == null ? "" : range(spread.lowest(), spread.highest()),
                result.unit(),
                figure(result.beside()),
                spread == null ? "" : range(spread.lowestBeside(), spread.highestBeside()),
                result.besideUnit(),
                result.ratio()));
    }

    private static String range(double lowest, double highest) {
        return " (" + figure(lowest) + " to " + figure(highest) + ")";
    }

    private static String figure(double value) {
        return String.format(Locale.ROOT, "%,.0f", value);
    }
}
