package org.chancery.cli.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.chancery.bench.badday.BadDay;
import org.chancery.bench.badday.Launcher;
import org.chancery.bench.badday.Outcome;
import org.chancery.bench.badday.Plan;
import org.chancery.bench.badday.SmallDisk;
import org.chancery.cli.demo.TestTokens;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.cli.terminal.Workspace;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Runs the bad day, in a second process that has the small file system mounted. */
@Command(
        name = "bad-day",
        description = "Strike two replicas with faults during a batch, and check that nothing is lost.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class BadDayCommand implements Callable<Integer> {
    @Option(
            names = "--documents",
            paramLabel = "N",
            defaultValue = "100000",
            description = "The size of the batch (default: ${DEFAULT-VALUE}).")
    private int documents;

    @Option(
            names = "--faults",
            paramLabel = "N",
            defaultValue = "55",
            description = "How many strike; 11 are one of each kind (default: ${DEFAULT-VALUE}).")
    private int faults;

    @Option(
            names = "--seed",
            paramLabel = "N",
            defaultValue = "9303",
            description = "Decides their order, victims and moments (default: ${DEFAULT-VALUE}).")
    private long seed;

    @Option(names = "--keep", description = "Keep the logs of a day that passed too.")
    private boolean keep;

    @Option(names = "--mounted-in", hidden = true)
    private @Nullable Path mountedIn;

    @Spec
    private CommandSpec command;

    @Mixin
    private Output output;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (documents < 1000 || documents > 1_000_000) {
            throw new IllegalArgumentException("--documents must be from 1000 to 1000000");
        }
        if (faults < 1 || faults > 1000) {
            throw new IllegalArgumentException("--faults must be from 1 to 1000");
        }
        if (!System.getProperty("os.name").equals("Linux")) {
            throw new IllegalStateException("The bad day needs Linux, for its mount namespace");
        }
        return mountedIn == null ? mountAndRunAgain() : run(plan(mountedIn));
    }

    private Plan plan(Path folder) {
        return new Plan(folder, new Launcher("org.chancery.cli.Chancery"), documents, faults, seed);
    }

    private int mountAndRunAgain() throws IOException, InterruptedException {
        try (Workspace workspace = Workspace.fresh("bad-day")) {
            Plan plan = plan(workspace.folder().toAbsolutePath());
            TestTokens.provision(plan.vaults(), output::note).ifPresent(reason -> {
                throw new IllegalStateException(reason);
            });
            var arguments = new ArrayList<>(
                    command.root().commandLine().getParseResult().originalArgs());
            arguments.addAll(List.of("--mounted-in", plan.folder().toString()));
            List<String> again = SmallDisk.around(
                    plan.chancery().with(List.of(), arguments), Files.createDirectory(plan.disk()), documents);
            Process process = new ProcessBuilder(again).inheritIO().start();
            Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
            int status = process.waitFor();
            if (!Files.exists(plan.ledger())) {
                throw new IllegalStateException(
                        "The bad day could not begin. It needs cc, unshare, and root or user namespaces");
            }
            if (keep || status != Exit.GOOD) {
                workspace.keep();
                output.note("The logs are in " + workspace.folder());
            }
            return status;
        }
    }

    private int run(Plan plan) throws IOException, InterruptedException {
        output.note("Starting PostgreSQL and two replicas");
        Outcome outcome = BadDay.run(
                plan,
                blow -> output.note("%d of %d, %s: %s. %s"
                        .formatted(
                                blow.number(),
                                faults,
                                blow.fault(),
                                blow.what(),
                                BadDayText.verdict(blow.breaches()))));
        output.result(outcome, () -> new BadDayText(output).print(outcome));
        return outcome.passed() ? Exit.GOOD : Exit.INVALID;
    }
}
