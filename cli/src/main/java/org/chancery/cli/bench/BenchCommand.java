package org.chancery.cli.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.chancery.bench.BatchBenchmark;
import org.chancery.bench.Measurement;
import org.chancery.cli.demo.TestTokens;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.cli.terminal.Workspace;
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

    @Mixin
    private Output output;

    record Report(List<Measurement> results) {}

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (documents < 1 || documents > 1_000_000) {
            throw new IllegalArgumentException("--documents must be from 1 to 1000000");
        }
        List<BatchBenchmark> chosen = names.isEmpty()
                ? BatchBenchmark.all()
                : names.stream().map(BatchBenchmark::named).toList();
        var results = new ArrayList<Measurement>();
        // One pair of tokens for all: a process can give each module only one configuration.
        try (Workspace workspace = Workspace.fresh("bench")) {
            Path vaults = workspace.folder().toAbsolutePath().resolve("vaults");
            TestTokens.provision(vaults, output::note).ifPresent(reason -> {
                throw new IllegalStateException(reason);
            });
            for (BatchBenchmark benchmark : chosen) {
                Path data = vaults.resolveSibling("installation-" + results.size());
                results.add(benchmark.run(data, vaults, documents, output::note));
            }
        }
        output.result(new Report(results), () -> results.forEach(this::print));
        return Exit.GOOD;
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
