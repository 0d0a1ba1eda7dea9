package org.chancery.cli.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.chancery.bench.algorithms.AlgorithmsBenchmark;
import org.chancery.bench.algorithms.Findings;
import org.chancery.bench.algorithms.Pace;
import org.chancery.bench.algorithms.report.ReportFolder;
import org.chancery.bench.algorithms.report.Table;
import org.chancery.bench.algorithms.report.Tables;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.cli.terminal.Workspace;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code bench algorithms} command. */
@Command(
        name = AlgorithmsBenchmark.NAME,
        description = {
            "Time the algorithms in software and on tokens, with throw-away keys, and give their sizes.",
            "Exit status 1: a token failed at an algorithm that it offers."
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class AlgorithmsCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "ALG",
            description = "How a name starts, such as ML-DSA, with * for any text (default: all).")
    private List<String> filters = new ArrayList<>();

    @Option(names = "--quick", description = "Take minutes, for rougher figures.")
    private boolean quick;

    @Option(
            names = "--vault",
            paramLabel = "FILE",
            description = "Measure on the token of this NAME.vault file, not on the test tokens. Repeatable.")
    private List<Path> vaults = new ArrayList<>();

    @Option(
            names = "--pin",
            paramLabel = "VAULT=FILE",
            description = "Read the PIN of a vault that stores none from this file, instead of asking. Repeatable.")
    private List<String> pins = new ArrayList<>();

    @Option(names = "--software", description = "Use no token.")
    private boolean software;

    @Option(names = "--sizes", description = "Give the sizes alone, and take no times.")
    private boolean sizes;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Also write Markdown, CSV and SVG charts into this new or empty folder.")
    private @Nullable Path out;

    @Spec
    private CommandSpec command;

    @Mixin
    private Output output;

    @Override
    public Integer call() throws IOException, InterruptedException {
        // Picocli would hand them to bench itself, which does not run.
        if (!command.parent().commandLine().getParseResult().matchedArgs().isEmpty()) {
            throw new IllegalArgumentException("'bench algorithms' runs alone, and its options come after its name");
        }
        if (!vaults.isEmpty() && (software || sizes)) {
            throw new IllegalArgumentException("--software and --sizes use no token, so they do not go with --vault");
        }
        var benchmark = new AlgorithmsBenchmark(filters, output::note);
        var tokens = new MeasuredTokens(vaults, pins);
        try (Workspace folder = out == null ? null : Workspace.at(out)) {
            Findings findings = sizes ? benchmark.sizes() : time(benchmark, tokens);
            output.result(findings, () -> print(findings));
            if (folder != null) {
                ReportFolder.write(findings, folder.folder());
                folder.keep();
                output.note("The tables, CSV files and charts are in " + folder.folder());
            }
            return findings.sound() ? Exit.GOOD : Exit.INVALID;
        }
    }

    private Findings time(AlgorithmsBenchmark benchmark, MeasuredTokens tokens)
            throws IOException, InterruptedException {
        try (tokens) {
            if (!software && benchmark.concernsTokens()) {
                tokens.open(output::note);
            }
            return benchmark.run(quick ? Pace.QUICK : Pace.FULL, tokens.byName());
        }
    }

    private void print(Findings findings) {
        Tables.legend(findings).forEach(output::line);
        for (Table table : Tables.of(findings)) {
            output.line("");
            output.line(table.title());
            output.table(table.rows());
            table.notes().forEach(output::line);
        }
    }
}
