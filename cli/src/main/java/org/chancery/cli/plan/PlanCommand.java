package org.chancery.cli.plan;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.remote.Connection;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.cli.terminal.Secrets;
import org.chancery.client.Plans;
import org.chancery.icao.internal.plan.Conditions;
import org.chancery.icao.internal.plan.Meter;
import org.chancery.icao.internal.plan.Rehearsal;
import org.chancery.icao.internal.plan.Road;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.Portrait;
import org.chancery.icao.signing.Mode;
import org.chancery.keys.Activation;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tools.jackson.databind.json.JsonMapper;

/** The {@code plan} command. */
@Command(
        name = "plan",
        description = {
            "Rehearse a mode and its algorithms with throw-away keys: sizes, fit, read time and signing rate.",
            "Without a mode or an algorithm, compare the sensible choices. Exit status 1: the one asked about does not fit."
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class PlanCommand implements Callable<Integer> {
    @Option(names = "--mode", paramLabel = "MODE", description = "classical, post-quantum, hybrid-1 or hybrid-2.")
    private @Nullable String mode;

    @Option(
            names = "--csca",
            paramLabel = "ALG",
            description = "The CSCA's algorithm. A hybrid takes one for each line.")
    private List<String> cscas = new ArrayList<>();

    @Option(names = "--ds", paramLabel = "ALG", description = "The DS's algorithm. A hybrid takes one for each line.")
    private List<String> signers = new ArrayList<>();

    @Option(
            names = "--chip",
            paramLabel = "CHIP",
            description =
                    "generic (the default), jmrtd-applet, or figures such as acme,capacity=80000,largest-file=32767.")
    private String chip = ChipCapacity.GENERIC.toString();

    @Option(
            names = "--capacity",
            paramLabel = "BYTES",
            description = "The chip's room for all files, in place of its own.")
    private @Nullable Integer capacity;

    @Option(
            names = "--portrait",
            paramLabel = "BYTES|FILE",
            description = "The portrait's size, or an image of a typical size (default: 20000).")
    private String portrait = String.valueOf(Conditions.USUAL_PORTRAIT);

    @Option(
            names = "--block-size",
            paramLabel = "BYTES",
            description = "What a reader asks for at a time; over 223 takes extended APDUs (default: 223).")
    private int blockSize = Conditions.SHORT_BLOCK;

    @Option(
            names = "--vault",
            paramLabel = "FILE|NAME",
            description =
                    "Measure the signing rate in this NAME.vault file, or with --installation in this vault. Repeatable.")
    private List<String> vaults = new ArrayList<>();

    @Option(names = "--threads", paramLabel = "N", description = "Signatures under way at once (default: 4).")
    private int threads = Meter.USUAL_THREADS;

    @Option(names = "--millis", paramLabel = "N", description = "How long each algorithm is measured (default: 300).")
    private int millis = Meter.USUAL_MILLIS;

    @Option(
            names = "--installation",
            description = "Ask the service, which measures on its own vaults. --server implies it.")
    private boolean installation;

    @Mixin
    private Connection connection;

    @Mixin
    private Output output;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException {
        Mode chosen = mode == null ? null : Mode.named(mode);
        List<Road> roads = Road.askedFor(chosen, algorithms(cscas), algorithms(signers));
        var conditions = new Conditions(
                ChipCapacity.parse(capacity == null ? chip : chip + ",capacity=" + capacity),
                portraitBytes(),
                blockSize);
        boolean remote = installation || command.commandLine().getParseResult().hasMatchedOption("--server");

        Plans.Rehearsal rehearsal = remote ? ask(chosen, conditions) : rehearse(roads, conditions);
        output.result(rehearsal, () -> new PlanText(output, rehearsal).print(remote || !vaults.isEmpty()));
        boolean misfit =
                roads.size() == 1 && !rehearsal.forecasts().getFirst().fit().fits();
        return misfit ? Exit.INVALID : Exit.GOOD;
    }

    private Plans.Rehearsal ask(@Nullable Mode chosen, Conditions conditions) {
        return connection
                .client()
                .plans()
                .rehearse(new Plans.Question(
                        chosen == null ? null : chosen.toString(),
                        cscas,
                        signers,
                        conditions.chip().toString(),
                        conditions.portraitBytes(),
                        conditions.blockSize(),
                        vaults.isEmpty() ? null : vaults,
                        threads,
                        millis));
    }

    /** In the service's form, so that both are printed alike. */
    private Plans.Rehearsal rehearse(List<Road> roads, Conditions conditions) {
        var sources = new ArrayList<Meter.Source>();
        try {
            for (String path : vaults) {
                VaultFile file = VaultFile.read(Path.of(path));
                sources.add(new Meter.Source(file.name(), file.kind(), open(file)));
            }
            Progress.begin("Rehearsing");
            Rehearsal rehearsal = Rehearsal.of(roads, conditions, new Meter(sources, threads, millis));
            return JsonMapper.shared().convertValue(rehearsal, Plans.Rehearsal.class);
        } finally {
            sources.forEach(source -> source.vault().close());
        }
    }

    private static Vault open(VaultFile file) {
        return file.activation() == Activation.PIN
                ? file.open(Secrets.ask("The PIN of the vault " + file.name(), "a vault file with pin-file"))
                : file.open();
    }

    /** Of an image only the size is used, and nothing else is sent. */
    private int portraitBytes() throws IOException {
        if (portrait.matches("-?[0-9]+")) {
            return portrait.length() > 9 ? Integer.MAX_VALUE : Integer.parseInt(portrait);
        }
        Path file = Path.of(portrait);
        if (Files.size(file) > Conditions.LARGEST_PORTRAIT || !Files.isRegularFile(file)) {
            throw new IllegalArgumentException(
                    file + " is not an image of up to " + Conditions.LARGEST_PORTRAIT + " bytes");
        }
        return Portrait.of(Files.readAllBytes(file)).bytes().length;
    }

    private static List<Algorithm> algorithms(List<String> names) {
        return names.stream().map(Algorithms::named).toList();
    }
}
