package org.chancery.cli.doctor;

import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.progress.Step;
import org.chancery.cli.serve.FromEnvironment;
import org.chancery.cli.serve.TransportOptions;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.cli.terminal.Secrets;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.service.doctor.Doctor;
import org.chancery.service.doctor.Finding;
import org.chancery.service.doctor.Finding.Status;
import org.chancery.service.doctor.VaultOptions;
import org.chancery.service.highwater.MarkFolder;
import org.chancery.service.vault.VaultFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Checks an installation from its own settings, or vault files alone. */
@Command(
        name = "doctor",
        description = "Check an installation or an HSM, and say what to mend.",
        footer = "%nRun it as the service's user, with the options or variables that 'serve' gets.",
        defaultValueProvider = DoctorCommand.AsForServe.class)
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class DoctorCommand implements Callable<Integer> {
    @Parameters(paramLabel = "NAME.vault", description = "Check only these vault files, with no installation.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--algorithm", paramLabel = "NAME", description = "Try only this one on each HSM. Repeatable.")
    private List<String> algorithms = new ArrayList<>();

    @Option(names = "--quick", description = "Try no mechanism, and so make no key.")
    private boolean quick;

    @Option(
            names = "--activate",
            paramLabel = "VAULT",
            description = "Open this vault, which needs an officer's PIN or its PIN pad. Repeatable.")
    private Set<String> activate = new HashSet<>();

    @Option(
            names = "--data",
            paramLabel = "DIR",
            defaultValue = "chancery-data",
            description = "The data folder (default: ${DEFAULT-VALUE}).")
    private Path data;

    @Option(names = "--vaults", paramLabel = "DIR", description = "The folder of NAME.vault files.")
    private @Nullable Path vaults;

    @Option(names = "--high-water", paramLabel = "DIR", description = "The folder of the high-water mark.")
    private @Nullable Path highWater;

    @Option(
            names = "--address",
            paramLabel = "IP",
            defaultValue = "127.0.0.1",
            description = "Where the service listens.")
    private InetAddress address;

    @Mixin
    private TransportOptions transport;

    @Mixin
    private Output output;

    record Report(boolean healthy, List<Finding> findings) {}

    /** The service's settings come from its variables. What steers the examination does not. */
    static final class AsForServe implements IDefaultValueProvider {
        private static final Set<String> OWN = Set.of("--algorithm", "--quick", "--activate");

        @Override
        public @Nullable String defaultValue(ArgSpec argument) {
            return argument instanceof OptionSpec option && !OWN.contains(option.longestName())
                    ? new FromEnvironment().defaultValue(option)
                    : null;
        }
    }

    @Override
    public Integer call() {
        var findings = new ArrayList<Finding>();
        var options = new VaultOptions(chosenAlgorithms(), activate, DoctorCommand::askForPin);
        Step step = Progress.begin("Examining", Step.UNKNOWN, "checks made");
        var doctor = new Doctor(options, Clock.systemUTC(), finding -> {
            findings.add(finding);
            step.advance();
            output.unlessJson(line(finding));
        });
        if (files.isEmpty()) {
            doctor.examine(setup());
        }
        files.forEach(doctor::examine);
        var report = new Report(count(findings, Status.FAULT) == 0, findings);
        output.result(report, () -> summarize(findings));
        return report.healthy() ? Exit.GOOD : Exit.INVALID;
    }

    private List<Algorithm> chosenAlgorithms() {
        if (quick && !algorithms.isEmpty()) {
            throw new IllegalArgumentException("--quick tries no algorithm, so it does not go with --algorithm");
        }
        if (quick) {
            return List.of();
        }
        return algorithms.isEmpty()
                ? Algorithms.all().stream().filter(Algorithm::onTokens).toList()
                : algorithms.stream().map(Algorithms::named).distinct().toList();
    }

    private Doctor.Setup setup() {
        Path folder = data.toAbsolutePath();
        return new Doctor.Setup(
                folder,
                new VaultFolder(Objects.requireNonNullElse(vaults, folder.resolve("vaults"))
                        .toAbsolutePath()),
                highWater == null ? MarkFolder.beside(folder) : new MarkFolder(highWater.toAbsolutePath()),
                address,
                transport::transport,
                System.getenv());
    }

    /** Never from a file: a script with an outdated PIN would spend a try on every run. */
    private static String askForPin(String vault) {
        return Secrets.ask("The PIN of " + vault, "--activate only at a terminal");
    }

    /** What is wrong comes again at the end, where a long list of mechanisms does not hide it. */
    private void summarize(List<Finding> findings) {
        output.line("");
        output.line(
                "Faults: %d. Warnings: %d.".formatted(count(findings, Status.FAULT), count(findings, Status.WARNING)));
        findings.stream()
                .filter(finding -> finding.status() == Status.FAULT || finding.status() == Status.WARNING)
                .forEach(finding -> output.line(line(finding)));
    }

    private static String line(Finding finding) {
        String about = (finding.check() + " " + finding.subject()).strip();
        return "%-8s %s: %s".formatted(finding.status(), about, finding.message());
    }

    private static long count(List<Finding> findings, Status status) {
        return findings.stream().filter(finding -> finding.status() == status).count();
    }
}
