package org.chancery.cli.agent;

import static org.chancery.cli.terminal.Words.ifAny;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.chancery.agent.Agent;
import org.chancery.agent.Machine;
import org.chancery.agent.chip.Encoder;
import org.chancery.agent.journal.Journal;
import org.chancery.cli.examine.TrustFiles;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.remote.Connection;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Home;
import org.chancery.cli.terminal.Output;
import org.chancery.client.ChanceryClient;
import org.chancery.icao.x509.Certificate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs the personalization agent. */
@Command(name = "agent", description = "Write the facility's signed documents to chips, check each, and report.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class AgentCommand implements Callable<Integer> {
    private static final Path USUAL_JOURNAL = Path.of("chancery-agent");

    @Mixin
    private EncoderOptions line;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "What the service calls it (default: the token's name).")
    private @Nullable String name;

    @Option(
            names = "--journal",
            paramLabel = "DIR",
            description =
                    "Keeps the agent's identity, and outcomes until the service has them (default: chancery-agent).")
    private @Nullable Path journal;

    @Option(names = "--once", description = "Stop when nothing is left, instead of waiting for more.")
    private boolean once;

    @Option(names = "--out", paramLabel = "DIR", description = "Save each chip's files, as read back, in DIR/NUMBER.")
    private @Nullable Path out;

    @Option(
            names = "--trust",
            arity = "1..*",
            paramLabel = "FILE",
            description = "Check against these CSCAs instead of the service's: certificates, master lists or LDIF.")
    private List<Path> trust = new ArrayList<>();

    @Mixin
    private Connection connection;

    @Mixin
    private Output output;

    @Override
    public Integer call() throws IOException {
        line.check();
        List<Certificate> anchors = anchors();
        try (var opened = new Opened()) {
            List<Encoder> encoders = line.encoders(opened);
            List<Machine> machines = line.machines(opened);
            ChanceryClient client = connection.client();
            return run(new Agent(client, new Agent.Setup(name, encoders, machines, anchors, journal(opened))));
        }
    }

    private Journal journal(Opened opened) throws IOException {
        if (journal == null && line.chipsEndWithTheProcess()) {
            return Journal.none();
        }
        Journal kept = Journal.in(Objects.requireNonNullElse(journal, USUAL_JOURNAL));
        opened.add(kept::close);
        return kept;
    }

    private int run(Agent agent) throws IOException {
        // It waits for work as a matter of course, and prints a line for each chip.
        Progress.end();
        var lines = new ChipLines(output, out);
        var ended = new CompletableFuture<Boolean>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            // On Ctrl-C, a chip left half done would be in doubt.
            agent.stop();
            ended.join();
        }));
        try {
            if (!once) {
                output.note("Asking for documents until Ctrl-C.");
            }
            return summarize(once ? agent.runOnce(lines) : agent.runUntilStopped(lines));
        } finally {
            ended.complete(true);
        }
    }

    private int summarize(Agent.Tally tally) {
        String summary = tally.encoded() + " encoded, " + tally.spoiled() + " spoiled"
                + ifAny(tally.unverified(), "encoded but unverified")
                + ifAny(tally.inDoubt(), "in doubt")
                + ifAny(tally.passedOver(), "passed over untouched")
                + ifAny(tally.refused(), "fit for no chip")
                + ifAny(tally.unreported(), "not yet reported");
        output.result(tally, () -> output.line(summary));
        if (tally.spoiled() + tally.inDoubt() > 0) {
            output.note("These chips are to be destroyed and remade: " + Home.command("chip", "list"));
        }
        if (tally.unreported() > 0) {
            return Exit.UNUSABLE;
        }
        boolean clean = tally.spoiled() + tally.inDoubt() + tally.refused() == 0
                && tally.stoppedEncoders().isEmpty();
        return clean ? Exit.GOOD : Exit.INVALID;
    }

    private List<Certificate> anchors() throws IOException {
        var anchors = new ArrayList<Certificate>();
        for (Path file : trust) {
            // With no CSCA, the agent would fall back on the service's anchors unasked.
            anchors.addAll(TrustFiles.withCsca(file, output));
        }
        return anchors;
    }
}
